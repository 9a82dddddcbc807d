import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { program } from 'commander';
import type { Browser } from 'puppeteer-core';
import type WebExtension from 'webextension-polyfill';
import { launchChromium } from '../e2e/support/chromium';
import { readCorpus } from '../eval/extraction-corpus';
import { html, type PortalResponse } from '../portals/http';
import { startPortals } from '../portals/proxy';
import type { World } from '../portals/world';

declare const chrome: typeof WebExtension;

/** Long enough for the content script to read the page and hand it over. */
const OPEN_MS = 1500;

/** With its scripts and every request blocked. */
function inert(text: string): PortalResponse {
  const response = html(text.replace(/http-equiv=.?refresh/gi, ''));
  const policy = "default-src 'none'; style-src 'unsafe-inline'";
  return { ...response, headers: { ...response.headers, 'content-security-policy': policy } };
}

/** The CPU time of the page's main thread outside style and layout, in milliseconds. */
async function mainThreadTime(browser: Browser, url: string): Promise<number> {
  const page = await browser.newPage();
  const session = await page.createCDPSession();
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  await page.goto(url);
  await sleep(OPEN_MS);
  const { metrics } = await session.send('Performance.getMetrics');
  await page.close();
  const seconds = (name: string): number => metrics.find((one) => one.name === name)?.value ?? NaN;
  const rendering = seconds('LayoutDuration') + seconds('RecalcStyleDuration');
  return 1000 * (seconds('TaskDuration') - rendering);
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

program
  .description("measure what capture adds to a page's main thread in Chromium")
  .argument('<folder>', 'holds gold.jsonl and pages/')
  .option('--pages <count>', 'how many pages of each size', Number, 21)
  .parse();
const [folder = ''] = program.args;
const { pages: pagesPerSize } = program.opts<{ pages: number }>();
const pages = readCorpus(folder)
  .map((page) => page.html)
  .toSorted((a, b) => a.length - b.length);

const world: World = { articles: [] };
const portals = await startPortals(world);
const profile = await mkdtemp(join(tmpdir(), 'newsvane-profile-'));
const { browser, origin } = await launchChromium({ profile, proxyPort: portals.port });
try {
  // The proxy refuses to be the server, so captures stay in the outbox, where they are counted.
  const options = await browser.newPage();
  await options.goto(`${origin}/options.html`);
  const pairing = { serverUrl: portals.url, token: 'none', agreedAt: new Date().toISOString() };
  await options.evaluate((settings) => chrome.storage.local.set(settings), { pairing });
  await options.waitForFunction(
    async () => (await chrome.scripting.getRegisteredContentScripts()).length,
    { polling: 100 },
  );

  for (const percentile of [50, 90]) {
    const first = Math.max(0, Math.round((pages.length * percentile) / 100 - pagesPerSize / 2));
    const sample = pages.slice(first, first + pagesPerSize);
    const added: number[] = [];
    for (const [index, text] of sample.entries()) {
      world.routes = { '*.html': () => inert(text) };
      const path = `/dy/article/${String(first + index).padStart(16, 'K')}.html`;
      const without = await mainThreadTime(browser, `https://news.example.com${path}`);
      added.push((await mainThreadTime(browser, `https://www.163.com${path}`)) - without);
    }
    const size = Math.round(median(sample.map((text) => Buffer.byteLength(text))) / 1024);
    console.log(`p${percentile} by size, ${size} KB: capture adds ${median(added).toFixed(1)} ms`);
  }
  const queued = await options.evaluate(() => chrome.action.getBadgeText({}));
  console.log(`Medians of ${pagesPerSize} pages each. ${queued} in all were captured as articles.`);
} finally {
  await browser.close();
  await Promise.all([portals.close(), rm(profile, { recursive: true })]);
}
