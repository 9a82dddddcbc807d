import { defineConfig } from 'wxt';

export default defineConfig({
  srcDir: 'src',
  outDir: '../dist/extension',
  manifestVersion: 3,
  imports: false,
  modules: ['@wxt-dev/module-vue'],
  manifest: ({ browser }) => ({
    name: '__MSG_name__',
    description: '__MSG_description__',
    default_locale: 'en',
    version: '0.1.0',
    ...(browser === 'firefox' && {
      browser_specific_settings: {
        gecko: {
          id: '@newsvane',
          strict_min_version: '140.0',
          data_collection_permissions: { required: ['browsingActivity', 'websiteContent'] },
        },
      },
    }),
  }),
});
