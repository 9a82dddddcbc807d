import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from 'puppeteer-core';
import type WebExtension from 'webextension-polyfill';
import { readCorpus } from '../eval/extraction-corpus';
import { html, type PortalResponse } from '../portals/http';
import type { World } from '../portals/world';
import { withExtension } from './extension';
import { percentile } from './measure';
import { figure, type Bench, type Result } from './row';

declare const chrome: typeof WebExtension;

/** Long enough for the content script to read the page and hand it over. */
const OPEN_MS = 1500;
const PAGES_PER_SIZE = 21;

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

/** What capture adds to a page's main thread in Chromium, for a usual page and a large one. */
export function captureRow({ data }: Bench): Promise<Result[]> {
  const pages = readCorpus(join(data, 'pages'))
    .map((page) => page.html)
    .toSorted((a, b) => a.length - b.length);
  const world: World = { articles: [] };

  return withExtension(world, undefined, async ({ browser }, options) => {
    const results: Result[] = [];
    for (const share of [0.5, 0.9]) {
      const first = Math.max(0, Math.round(pages.length * share - PAGES_PER_SIZE / 2));
      const sample = pages.slice(first, first + PAGES_PER_SIZE);
      const added: number[] = [];
      for (const [index, text] of sample.entries()) {
        world.routes = { '*.html': () => inert(text) };
        const path = `/dy/article/${String(first + index).padStart(16, 'K')}.html`;
        const without = await mainThreadTime(browser, `https://news.example.com${path}`);
        added.push((await mainThreadTime(browser, `https://www.163.com${path}`)) - without);
      }
      const sizes = sample.map((text) => Buffer.byteLength(text) / 1000);
      results.push({
        what: `Capture's cost to a page of ${figure(percentile(sizes, 50), ' KB')}, median`,
        ours: figure(percentile(added, 50), ' ms'),
      });
    }
    const queued = await options.evaluate(() => chrome.action.getBadgeText({}));
    return [...results, { what: 'Of those pages, captured as articles', ours: queued }];
  });
}
