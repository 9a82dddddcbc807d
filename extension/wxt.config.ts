import { defineConfig } from 'wxt';
import { config, version } from '../package.json';
import { installPatterns } from './src/permissions/site-patterns';

// Firefox's default policy would upgrade a server on the local network to HTTPS.
const PAGE_POLICY = [
  "default-src 'self'",
  "script-src 'self'",
  "object-src 'none'",
  "img-src 'self' data:",
  "connect-src 'self' http: https:",
];

export default defineConfig({
  srcDir: 'src',
  outDir: '../dist/extension',
  manifestVersion: 3,
  imports: false,
  modules: ['@wxt-dev/module-vue'],
  hooks: {
    // Minifying drops the libraries' notices. Each script is a build of its own, as are the pages.
    'vite:build:extendConfig': ([first, ...others], config) => {
      const part = others.length > 0 ? 'pages' : first?.name;
      config.build = { ...config.build, license: { fileName: `licences-${part}.md` } };
    },
  },
  vite: () => ({
    define: {
      __VUE_OPTIONS_API__: false,
      __VUE_I18N_LEGACY_API__: false,
      __VUE_I18N_FULL_INSTALL__: false,
    },
  }),
  manifest: ({ browser }) => ({
    name: '__MSG_name__',
    description: '__MSG_description__',
    default_locale: 'en',
    version,
    incognito: 'not_allowed',
    permissions: [
      'activeTab',
      'alarms',
      'declarativeNetRequestWithHostAccess',
      'notifications',
      'scripting',
      'storage',
      // Keeps the browser from evicting the outbox when the disk runs low.
      'unlimitedStorage',
      // Only to see where one of our own requests was redirected: that is how a login shows.
      'webRequest',
    ],
    host_permissions: installPatterns(),
    // Asked for one host at a time: another site, a followed site, or a team's server.
    optional_host_permissions: ['*://*/*'],
    content_security_policy: { extension_pages: PAGE_POLICY.join('; ') },
    ...(browser === 'firefox'
      ? {
          action: { default_area: 'navbar' },
          browser_specific_settings: {
            gecko: {
              // Mozilla signs an id for one account only, so a team that signs its own sets another.
              id: config.firefoxId,
              strict_min_version: '140.0',
              data_collection_permissions: { required: ['browsingActivity', 'websiteContent'] },
            },
          },
        }
      : { minimum_chrome_version: '123' }),
  }),
});
