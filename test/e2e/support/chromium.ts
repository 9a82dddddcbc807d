import puppeteer from 'puppeteer-core';
import { extensionFolders } from '../../../server/src/paths';
import { findBrowser } from '../../support/browsers';
import type { Driver, LaunchOptions } from './driver';

declare const chrome: {
  developerPrivate: { addHostPermission(id: string, pattern: string): Promise<void> };
};

export async function launchChromium({ profile, proxyPort }: LaunchOptions): Promise<Driver> {
  const browser = await puppeteer.launch({
    executablePath: await findBrowser('chromium'),
    userDataDir: profile,
    pipe: true,
    enableExtensions: true,
    args: [
      `--proxy-server=http://127.0.0.1:${proxyPort}`,
      '--ignore-certificate-errors',
      '--disable-component-update',
      '--disable-gpu',
      '--disable-quic',
      '--lang=en',
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ],
  });
  const id = await browser.installExtension(extensionFolders.chrome);
  const origin = `chrome-extension://${id}`;

  return {
    browser,
    origin,

    async stopBackground() {
      const target = await browser.waitForTarget((one) => one.url() === `${origin}/background.js`);
      await (await target.worker())?.close();
    },

    // The prompt cannot be answered in a headless browser, but it is skipped for a known host.
    async allowHosts(patterns) {
      const page = await browser.newPage();
      await page.goto('chrome://extensions');
      for (const pattern of patterns) {
        await page.evaluate(
          (...host) => chrome.developerPrivate.addHostPermission(...host),
          id,
          pattern,
        );
      }
      await page.close();
    },

    async clickToolbarButton(page) {
      const extension = (await browser.extensions()).get(id);
      await extension?.triggerAction(page);
      const popup = await browser.waitForTarget((one) => one.url() === `${origin}/popup.html`);
      await (await popup.asPage()).close();
    },

    async openPrivateWindow(url) {
      const context = await browser.createBrowserContext();
      await (await context.newPage()).goto(url);
    },
  };
}
