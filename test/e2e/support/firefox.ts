import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import puppeteer, { type Browser } from 'puppeteer-core';
import { extensionFolders } from '../../../server/src/paths';
import { findBrowser } from '../../support/browsers';
import type { Driver, LaunchOptions } from './driver';

const ADDON_ID = '@newsvane';
const ADDON_UUID = '6e657773-7661-4e65-8000-000000000001';
const EXTENSION = `WebExtensionPolicy.getByID('${ADDON_ID}').extension`;

function preferences(proxyPort: number): Record<string, unknown> {
  return {
    // Everything goes to the stand-ins' proxy, and nothing can go around it.
    'network.proxy.type': 1,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.http_port': proxyPort,
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.ssl_port': proxyPort,
    'network.proxy.failover_direct': false,
    'network.proxy.allow_bypass': false,
    'network.trr.mode': 5,
    'network.dns.disabled': true,
    'network.captive-portal-service.enabled': false,
    'network.connectivity-service.enabled': false,
    // Total Cookie Protection, which users have and puppeteer switches off.
    'browser.contentblocking.features.standard': '',
    'browser.contentblocking.category': 'custom',
    'network.cookie.cookieBehavior': 5,
    // An unsigned add-on in the profile survives a restart, as a temporary one would not.
    'xpinstall.signatures.required': false,
    'extensions.autoDisableScopes': 0,
    'extensions.webextensions.uuids': JSON.stringify({ [ADDON_ID]: ADDON_UUID }),
    'extensions.webextOptionalPermissionPrompts': false,
    // With no desktop to show them on, the system's notifications fail unseen.
    'alerts.useSystemBackend': false,
    'intl.accept_languages': 'en',
  };
}

interface Bidi {
  send<Result>(method: string, params: object): Promise<{ result: Result }>;
}

/** Runs a script in the browser's own window, where its toolbar and its menus live. */
async function inBrowserWindow(browser: Browser, script: string): Promise<void> {
  const { connection } = browser as Browser & { connection: Bidi };
  const tree = await connection.send<{ contexts: { context: string }[] }>(
    'browsingContext.getTree',
    { 'moz:scope': 'chrome', maxDepth: 0 },
  );
  const { result } = await connection.send<{ exceptionDetails?: { text: string } }>(
    'script.evaluate',
    {
      expression: `(async () => { ${script} })()`,
      target: { context: tree.result.contexts[0]?.context },
      awaitPromise: true,
    },
  );
  if (result.exceptionDetails) throw new Error(result.exceptionDetails.text);
}

export async function launchFirefox({ profile, proxyPort }: LaunchOptions): Promise<Driver> {
  const installed = join(profile, 'extensions', ADDON_ID);
  await cp(extensionFolders.firefox, installed, { recursive: true, force: false });
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: await findBrowser('firefox'),
    userDataDir: profile,
    acceptInsecureCerts: true,
    args: ['--remote-allow-system-access'],
    extraPrefsFirefox: preferences(proxyPort),
  });
  const run = (script: string): Promise<void> => inBrowserWindow(browser, script);

  return {
    browser,
    origin: `moz-extension://${ADDON_UUID}`,

    stopBackground: () =>
      run(`await ${EXTENSION}.terminateBackground({ disableResetIdleForTest: true });`),

    // A preference above answers every prompt.
    allowHosts: () => Promise.resolve(),

    async clickToolbarButton(page) {
      await page.bringToFront();
      await run(`${EXTENSION}.apiManager.global.browserActionFor(${EXTENSION})
        .action.triggerClickOrPopup(gBrowser.selectedTab);`);
    },

    openPrivateWindow: (url) =>
      run(`openTrustedLinkIn(${JSON.stringify(url)}, 'window', { private: true });`),
  };
}
