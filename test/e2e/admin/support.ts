import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Role } from '@newsvane/shared/api/endpoint';
import type axeCore from 'axe-core';
import { parse } from 'csv-parse/sync';
import puppeteer, { type Browser, type HTTPRequest, type Page } from 'puppeteer-core';
import { createSignInLink } from '../../../server/src/accounts/links';
import { createUser, findUser } from '../../../server/src/accounts/users';
import { findBrowser } from '../../support/browsers';
import type { TestServer } from '../../support/server';

declare const axe: typeof axeCore;

const LOOK_MS = 40;
const PATIENCE_MS = 60_000;

export const PASSWORD = 'a long enough password';
export const DESKTOP = { width: 1360, height: 900 };
export const PHONE = { width: 375, height: 760 };

/** A Chromium that can reach nothing but 127.0.0.1. */
export async function launchAdminBrowser(): Promise<Browser> {
  return puppeteer.launch({
    executablePath: await findBrowser('chromium'),
    pipe: true,
    defaultViewport: DESKTOP,
    args: [
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      '--no-proxy-server',
      '--disable-component-update',
      '--disable-gpu',
      '--accept-lang=en',
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ],
  });
}

/** The admin in English, in a window with cookies of its own. */
export class AdminTab {
  private readonly faults: string[] = [];
  private readonly requests = new Set<HTTPRequest>();

  private constructor(
    readonly page: Page,
    private readonly serverUrl: string,
  ) {
    // What the last page left under way is never reported as ended.
    page.on('domcontentloaded', () => this.requests.clear());
    page.on('request', (request) => this.requests.add(request));
    page.on('requestfinished', (request) => this.requests.delete(request));
    page.on('requestfailed', (request) => this.requests.delete(request));
    page.on('pageerror', (error) => this.faults.push(String(error)));
    page.on('console', (message) => {
      const isRefusedRequest = message.text().startsWith('Failed to load resource');
      if (message.type() === 'error' && !isRefusedRequest) this.faults.push(message.text());
    });
  }

  static async open(browser: Browser, serverUrl: string): Promise<AdminTab> {
    const page = await (await browser.createBrowserContext()).newPage();
    await page.evaluateOnNewDocument(() => {
      addEventListener('securitypolicyviolation', ({ violatedDirective, sourceFile }) => {
        console.error(`${sourceFile} breaches ${violatedDirective}`);
      });
    });
    return new AdminTab(page, serverUrl);
  }

  /** Signed in as the user who is named after that role, and whose password is `PASSWORD`. */
  static async signedIn(
    browser: Browser,
    server: Pick<TestServer, 'db' | 'url'>,
    role: Role = 'admin',
  ): Promise<AdminTab> {
    if (!(await findUser(server.db, role))) {
      await createUser(server.db, { name: role, password: PASSWORD, role });
    }
    const tab = await AdminTab.open(browser, server.url);
    await tab.page.goto(await createSignInLink(server.db, server.url, role));
    await tab.page.waitForSelector('#content h1');
    await tab.settled();
    return tab;
  }

  /** The path and query that it is at. */
  get address(): string {
    return this.page.url().slice(this.serverUrl.length);
  }

  async visit(address: string): Promise<void> {
    await this.page.goto(new URL(address, this.serverUrl).href);
    await this.page.waitForSelector('main');
    await this.settled();
  }

  /** Waits until nothing on the page is loading. */
  async settled(): Promise<void> {
    const deadline = Date.now() + PATIENCE_MS;
    // One thing that loads leads to another, so the page must be quiet twice running.
    for (let quietLooks = 0; quietLooks < 2;) {
      if (Date.now() > deadline) throw new Error(`${this.address} never finished loading.`);
      await setTimeout(LOOK_MS);
      const isBusy = (await this.page.$('[aria-busy="true"]')) !== null || this.requests.size > 0;
      quietLooks = isBusy ? 0 : quietLooks + 1;
    }
  }

  /** Throws on any uncaught error, or breach of the content security policy, since the last call. */
  assertNoFaults(): void {
    if (this.faults.length > 0) throw new Error(this.faults.splice(0).join('\n'));
  }

  /** Clicks the control with this accessible name, as a user finds it. */
  async click(name: string, role: string = 'button'): Promise<void> {
    await this.page.locator(`aria/${name}[role="${role}"]`).click();
    await this.settled();
  }

  async fill(selector: string, value: string): Promise<void> {
    await this.page.locator(selector).fill(value);
  }

  /** Submits the open dialog's form, and waits for it to close. */
  async confirm(): Promise<void> {
    await this.page.locator('dialog[open] .button.primary').click();
    await this.page.waitForSelector('dialog[open]', { hidden: true });
    await this.settled();
  }

  async back(): Promise<void> {
    await this.page.goBack();
    await this.settled();
  }

  /** The file that a click on this control saves. */
  async download(name: string, role?: string): Promise<Buffer> {
    const downloadPath = await mkdtemp(join(tmpdir(), 'newsvane-download-'));
    const session = await this.page.browser().target().createCDPSession();
    const finished = new Promise<void>((resolve) => {
      session.on('Browser.downloadProgress', ({ state }) => state !== 'inProgress' && resolve());
    });
    try {
      const browserContextId = this.page.browserContext().id;
      await session.send('Browser.setDownloadBehavior', {
        behavior: 'allow',
        eventsEnabled: true,
        downloadPath,
        browserContextId,
      });
      await this.click(name, role);
      await finished;
      const [file = ''] = await readdir(downloadPath);
      return await readFile(join(downloadPath, file));
    } finally {
      await rm(downloadPath, { recursive: true });
    }
  }

  async downloadRows(name: string, role?: string): Promise<string[][]> {
    return parse(await this.download(name, role), { bom: true });
  }

  /** The visible text of each match. */
  texts(selector: string): Promise<string[]> {
    return this.page.$$eval(selector, (elements) =>
      elements.map((element) => (element as HTMLElement).innerText.replace(/\s+/g, ' ').trim()),
    );
  }

  async text(selector: string = 'main'): Promise<string> {
    return (await this.texts(selector)).join(' ');
  }

  /** What axe finds serious or critical, and whether the page is wider than its window. */
  async accessibilityFindings(): Promise<string[]> {
    if (await this.page.evaluate(() => typeof axe === 'undefined')) {
      const file = createRequire(import.meta.url).resolve('axe-core/axe.min.js');
      await this.page.evaluate(await readFile(file, 'utf8'));
    }
    return this.page.evaluate(async () => {
      const { violations } = await axe.run({ resultTypes: ['violations'] });
      const findings = violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
      const { scrollWidth, clientWidth } = document.documentElement;
      return scrollWidth > clientWidth ? [...findings, 'the page scrolls sideways'] : findings;
    });
  }
}
