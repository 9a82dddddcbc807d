import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { DAY } from '@newsvane/shared/values/time';
import { extensionFolders } from '../../server/src/paths';
import { AdminTab, launchAdminBrowser } from '../e2e/admin/support';
import type { Driver } from '../e2e/support/driver';
import { withExtension } from './extension';
import { ingest, postAll } from './ingestion';
import { readPool } from './inputs';
import { Installation } from './installation';
import { percentile } from './measure';
import { articleAt, inventNews } from './news';
import { under, type Bench, type Result } from './row';

const OPENINGS = 11;
const FRESH_ARTICLES = 2000;

/** Milliseconds from the start of the popup's page to the frame that shows its first chart. */
async function timePopup({ browser, origin }: Driver): Promise<number> {
  const page = await browser.newPage();
  await page.evaluateOnNewDocument(`(function look() {
    if (document.querySelector('.sparkline .line')) window.chartAt = performance.now();
    else requestAnimationFrame(look);
  })()`);
  await page.goto(`${origin}/popup.html`);
  const time = await (await page.waitForFunction('window.chartAt')).jsonValue();
  await page.close();
  return Number(time);
}

export function popupRow({ data }: Bench): Promise<Result[]> {
  const news = [...inventNews(readPool(data), articleAt(Date.now() - DAY), FRESH_ARTICLES)];
  const articles = news.map(({ article }) => article);
  const readings = news
    .flatMap((item) => item.readings)
    .filter(({ observedAt }) => Date.parse(observedAt) < Date.now());
  return Installation.scratch((ours) =>
    ours.serve(async (api) => {
      await ingest(api, articles);
      await postAll(api, readings, 'readings');
      await api.untilAnalysed();
      const times: number[] = [];
      await withExtension({ articles: [] }, api, async (driver) => {
        while (times.length < OPENINGS) times.push(await timePopup(driver));
      });
      const { size } = await stat(join(extensionFolders.chrome, 'capture.js'));
      return [
        under('Popup, from opening to chart, median', percentile(times, 50), 150, ' ms'),
        under('Content script', size / 1000, 100, ' KB'),
      ];
    }),
  );
}

export function adminRow(): Promise<Result[]> {
  return Installation.scratch((ours) =>
    ours.serveWithDatabase(async (api, db) => {
      const browser = await launchAdminBrowser();
      try {
        const { page } = await AdminTab.signedIn(browser, { db, url: api.url });
        const loaded = await page.evaluate(() =>
          performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname),
        );
        let bytes = 0;
        for (const path of new Set(['/', ...loaded.filter((one) => !one.startsWith('/api/'))])) {
          bytes += gzipSync(await (await fetch(api.url + path)).arrayBuffer()).length;
        }
        return [under('Admin, first load, gzipped', bytes / 1000, 300, ' KB')];
      } finally {
        await browser.close();
      }
    }),
  );
}
