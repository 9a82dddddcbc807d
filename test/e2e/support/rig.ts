import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createPairing, formatPairingCode } from '@newsvane/shared/api/browsers';
import type { Page } from 'puppeteer-core';
import { afterAll, beforeAll, describe } from 'vitest';
import type Browser from 'webextension-polyfill';
import { startPortals, type RunningPortals } from '../../portals/proxy';
import type { World } from '../../portals/world';
import type { BrowserName } from '../../support/browsers';
import { startTestServer, type TestServer } from '../../support/server';
import { launchChromium } from './chromium';
import type { Driver } from './driver';
import { launchFirefox } from './firefox';
import { click, fill, until } from './pages';
import { startRelay, type Relay } from './relay';

declare const chrome: typeof Browser;

const LAUNCHERS = { chromium: launchChromium, firefox: launchFirefox };

/** One user's browser, the stand-in web that it sees, and a real server. */
export class Rig {
  readonly world: World = { articles: [], routes: {} };
  server!: TestServer;
  relay!: Relay;
  portals!: RunningPortals;
  driver!: Driver;
  /** An open page of the extension, from which its state can be read. */
  private console!: Page;
  private profile!: string;

  constructor(readonly name: BrowserName) {}

  async start(): Promise<void> {
    this.profile = await mkdtemp(join(tmpdir(), 'newsvane-profile-'));
    [this.server, this.portals] = await Promise.all([startTestServer(), startPortals(this.world)]);
    this.relay = await startRelay(this.server.url);
    await this.launch();
  }

  private async launch(): Promise<void> {
    const options = { profile: this.profile, proxyPort: this.portals.port };
    this.driver = await LAUNCHERS[this.name](options);
    this.console = await this.open('options.html');
  }

  async restartBrowser(): Promise<void> {
    await this.driver.browser.close();
    await this.launch();
  }

  async stop(): Promise<void> {
    await this.driver.browser.close();
    this.relay.close();
    await Promise.all([this.server.close(), this.portals.close()]);
    await rm(this.profile, { recursive: true, maxRetries: 5 });
  }

  async visit(url: string): Promise<Page> {
    const page = await this.driver.browser.newPage();
    await page.goto(url);
    return page;
  }

  /** Opens one of the extension's pages. Firefox never reports that such a page has loaded. */
  async open(path: string, { behind }: { behind?: Page } = {}): Promise<Page> {
    const page = await this.driver.browser.newPage();
    await behind?.bringToFront();
    page.goto(`${this.driver.origin}/${path}`).catch(() => {});
    await until(() => page.$eval('#app > *', () => {}));
    return page;
  }

  /** A page that the extension opens by itself. */
  untilOpened(path: string): Promise<Page> {
    return until(async () => {
      for (const page of await this.driver.browser.pages()) {
        // Firefox goes on listing a toolbar popup that has closed.
        const address = await page.$eval('#app > *', () => location.href).catch(() => undefined);
        if (address?.startsWith(`${this.driver.origin}/${path}`)) return page;
      }
      throw new Error(`${path} is not open.`);
    });
  }

  tabAddresses(): Promise<(string | undefined)[]> {
    return this.console.evaluate(async () => (await chrome.tabs.query({})).map((tab) => tab.url));
  }

  /** The popup as it would be over `page`: it describes the active tab, so it opens behind. */
  async openPopup(page?: Page): Promise<Page> {
    const popup = await this.open('popup.html', { behind: page });
    if (page) await until(() => popup.$eval('.this-page', () => {}));
    return popup;
  }

  async pairingCode(): Promise<string> {
    const { secret } = await this.server.api(createPairing, {});
    return formatPairingCode({ serverUrl: this.relay.url, secret });
  }

  async pair(): Promise<void> {
    const welcome = await this.open('welcome.html');
    await until(() => welcome.$eval('input:checked', () => {}));
    await fill(welcome, '[name=code]', await this.pairingCode());
    await click(welcome, 'form button');
    await welcome.waitForSelector('.next-steps');
    await welcome.close();
    await this.untilWatching('www.163.com');
  }

  /** The match patterns of the pages in which the content script runs. */
  watchedPatterns(): Promise<string[]> {
    return this.console.evaluate(async () => {
      const scripts = await chrome.scripting.getRegisteredContentScripts();
      return scripts.flatMap((script) => script.matches ?? []);
    });
  }

  async untilWatching(host: string, isWatching: boolean = true): Promise<void> {
    await until(async () => {
      const patterns = await this.watchedPatterns();
      if (patterns.includes(`*://${host}/*`) !== isWatching) throw new Error(`Check ${host}.`);
    });
  }

  /** The text on the toolbar button, over the tab at `url` if one is given. */
  badge(url?: string): Promise<string> {
    return this.console.evaluate(async (address) => {
      const tab = (await chrome.tabs.query({})).find((one) => address && one.url === address);
      return chrome.action.getBadgeText({ tabId: tab?.id });
    }, url);
  }

  /** Gives a way to read the ids of the notifications that are shown from now on. */
  async watchNotifications(): Promise<() => Promise<string[]>> {
    // Headless Firefox closes each at once, but unlike Chromium it tells when one is shown.
    const shown = await this.console.evaluateHandle(() => {
      const ids: string[] = [];
      chrome.notifications.onShown?.addListener((id) => ids.push(id));
      return ids;
    });
    return () =>
      shown.evaluate(async (ids) => [
        ...new Set([...ids, ...Object.keys(await chrome.notifications.getAll())]),
      ]);
  }

  /** Brings the extension's alarms forward, so that a test need not wait out their period. */
  ringAlarm(): Promise<void> {
    return this.console.evaluate(async () => {
      for (const { name, periodInMinutes } of await chrome.alarms.getAll()) {
        await chrome.alarms.create(name, { when: Date.now(), periodInMinutes });
      }
    });
  }

  /** Takes a host back, as a user can in the browser's own settings. */
  async revoke(pattern: string): Promise<void> {
    await this.console.evaluate((one) => chrome.permissions.remove({ origins: [one] }), pattern);
  }
}

/** Runs the same steps, in order, in Chromium and in Firefox side by side. */
export function inEachBrowser(title: string, steps: (rig: Rig) => void): void {
  describe.concurrent.each(['chromium', 'firefox'] as const)('%s', (name) => {
    describe(`${title}`, { concurrent: false }, () => {
      const rig = new Rig(name);
      beforeAll(() => rig.start());
      afterAll(() => rig.stop());
      steps(rig);
    });
  });
}
