import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'puppeteer-core';
import type WebExtension from 'webextension-polyfill';
import { launchChromium } from '../e2e/support/chromium';
import type { Driver } from '../e2e/support/driver';
import { startPortals } from '../portals/proxy';
import type { World } from '../portals/world';

declare const chrome: typeof WebExtension;

/** Runs `work` in a Chromium that sees only `world`, with the extension paired to `server`. */
export async function withExtension<T>(
  world: World,
  server: { url: string; token: string } | undefined,
  work: (driver: Driver, options: Page) => Promise<T>,
): Promise<T> {
  const portals = await startPortals(world);
  const profile = await mkdtemp(join(tmpdir(), 'newsvane-profile-'));
  const driver = await launchChromium({ profile, proxyPort: portals.port });
  try {
    const options = await driver.browser.newPage();
    await options.goto(`${driver.origin}/options.html`);
    // The proxy refuses to be the server, so with no other, captures stay in the outbox.
    const { url: serverUrl, token } = server ?? { url: portals.url, token: 'none' };
    const pairing = { serverUrl, token, agreedAt: new Date().toISOString() };
    await options.evaluate((settings) => chrome.storage.local.set(settings), { pairing });
    await options.waitForFunction(
      async () => (await chrome.scripting.getRegisteredContentScripts()).length,
      // By the clock: the welcome page opens in front, and a tab behind it draws no frames.
      { polling: 100 },
    );
    return await work(driver, options);
  } finally {
    await driver.browser.close();
    await Promise.all([portals.close(), rm(profile, { recursive: true })]);
  }
}
