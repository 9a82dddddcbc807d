import { readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { postArticles } from '@newsvane/shared/api/articles';
import { eq } from 'drizzle-orm';
import type { Browser } from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { articles } from '../../server/src/articles/tables';
import { packagePath } from '../../server/src/paths';
import type { TestServer } from '../support/server';
import { BRIDGE, locate, ODD, RANGE, RECALL, storeNews } from './admin/news';
import { setUpAdmin } from './admin/set-up';
import { AdminTab, DESKTOP, PHONE } from './admin/support';

let server: TestServer;
let browser: Browser;
let tab: AdminTab;

setUpAdmin({ prepare: storeNews }, (admin) => ({ server, browser, tab } = admin));

test('its first load is under 300 KB gzipped', async () => {
  const files = await tab.page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname),
  );
  const assets = [...new Set(files)].filter((path) => path.startsWith('/assets/'));
  const contents = await Promise.all(
    assets.map((path) => readFile(packagePath(`dist/admin${path}`))),
  );
  expect(assets.join()).toContain('OverviewPage');
  expect(contents.reduce((sum, content) => sum + gzipSync(content).length, 0)).toBeLessThan(
    300_000,
  );
});

test('an empty range points to the data; the scope follows links, and Back undoes it', async () => {
  expect(await tab.text()).toContain('Nothing in this range');
  await tab.page.click('.period-list button');
  await tab.click('Stories', 'link');
  expect(tab.address).toBe(`/stories?${RANGE}`);
  expect(await tab.texts('.headline')).toHaveLength(3);

  await tab.click('All sites');
  await tab.page.click('input[value=ifeng]');
  await tab.page.keyboard.press('Escape');
  await tab.click('Articles', 'link');
  expect(await tab.texts('.headline')).toEqual([RECALL[2].title]);

  await tab.back();
  expect(await tab.texts('.headline')).toHaveLength(1);
  await tab.back();
  expect(await tab.texts('.headline')).toHaveLength(3);
});

test('the ranking explains its index, and sorts by raw sums with their coverage', async () => {
  await tab.visit(`/stories?${RANGE}`);
  expect((await tab.texts('tbody tr'))[0]).toContain('+12K 12K in all 1 of 3 articles');
  await tab.page.click('button[aria-label^="Attention index"]');
  expect(await tab.text('dialog')).toContain('Outlets 3.0');
  expect(await tab.accessibilityFindings()).toEqual([]);
  await tab.page.keyboard.press('Escape');

  await tab.page.select('main select', 'views');
  await tab.settled();
  expect((await tab.texts('.headline'))[0]).toBe(BRIDGE.title);
});

test('the keyboard alone reaches a story, which shows where it began', async () => {
  await tab.visit(`/?${RANGE}`);
  await tab.page.keyboard.type('gr');
  await tab.settled();
  await tab.page.keyboard.type('jjk\n');
  await tab.settled();
  expect(tab.address).toBe(`${(await locate(server, RECALL[0])).storyPath}?${RANGE}`);

  const text = await tab.text();
  expect(text).toMatch(new RegExp(`Earliest report collected [^.]+. ${RECALL[0].title}`));
  expect(text).toMatch(/Timeline of outlets .+ first .+ \+1\.5 hours .+ \+4 hours/);
  expect(text).toMatch(/Credited sources .+ 云岚日报 2 articles/);
});

test("a story's chart is zoomed by dragging and downloaded", async () => {
  await tab.visit((await locate(server, RECALL[0])).storyPath);
  await tab.click('Views');
  const whole = (await tab.downloadRows('Download CSV')).slice(1);
  expect(whole.reduce((sum, [, views]) => sum + Number(views), 0)).toBeCloseTo(12_000, -1);
  expect(whole[0]).toEqual(['2026-03-02 08:00', '']);

  const canvas = (await tab.page.$('canvas'))!;
  await canvas.scrollIntoView();
  const { x, y, width } = (await canvas.boundingBox())!;
  await tab.page.mouse.move(x + 0.5 * width, y + 60);
  await tab.page.mouse.down();
  await tab.page.mouse.move(x + 0.7 * width, y + 60);
  await tab.page.mouse.up();
  await tab.settled();
  const zoomed = (await tab.downloadRows('Download CSV')).slice(1);
  expect(zoomed[0]![0]).toMatch(/^2026-03-02 1[01]:/);
  expect(zoomed.at(-1)![0]).toMatch(/^2026-03-02 1[12]:/);
  expect((await tab.download('Download PNG')).subarray(1, 4).toString()).toBe('PNG');

  await tab.back();
  expect(await tab.text()).not.toContain('Reset zoom');
});

test('stories are compared from their starts, and no title becomes a formula', async () => {
  await tab.visit(`/stories?${RANGE}`);
  for (const box of await tab.page.$$('tbody [type=checkbox]')) await box.click();
  await tab.page.click('.selection-bar a');
  await tab.settled();
  await tab.click('From their starts');
  await tab.click('Articles');
  const [headings, first] = await tab.downloadRows('Download CSV');
  expect(headings!.at(-1)).toBe(`'${ODD.title}`);
  expect(first).toEqual(['0', '1', '1', '1']);
});

test('the reader keeps collected text as text, and shows an edit and a takedown', async () => {
  await server.api(postArticles, {
    body: { articles: [{ ...ODD, body: `${ODD.body}\n周一闭馆。` }] },
  });
  await server.db
    .update(articles)
    .set({ takenDownAt: new Date('2026-03-04T01:00:00Z') })
    .where(eq(articles.url, ODD.url));
  await tab.visit((await locate(server, ODD)).readerPath);
  expect(await tab.text('article .notice')).toMatch(/taken down on Mar 4.* 09:00/);
  expect(await tab.text('h1')).toBe(ODD.title);
  expect(await tab.texts('article .text p')).toEqual([ODD.body, '周一闭馆。']);
  await tab.page.click('summary');
  expect(await tab.texts('ins, del')).toEqual(['周一闭馆。']);
});

test('a failed load says why and can be tried again', async () => {
  await tab.visit('/stories/999999');
  expect(await tab.text('[role=alert]')).toContain('It does not exist');

  await tab.visit(`/articles?${RANGE}`);
  await tab.page.setOfflineMode(true);
  await tab.click('7 days');
  expect(await tab.text('[role=alert]')).toContain('The server cannot be reached');
  expect(await tab.texts('.headline')).toEqual([]);
  await tab.page.setOfflineMode(false);
  await tab.click('Try again');
  expect(await tab.text()).toContain('Nothing in this range');
});

test.each([
  { viewport: DESKTOP, scheme: 'light' },
  { viewport: PHONE, scheme: 'dark' },
])(
  'no page has a serious axe finding at $viewport.width px, $scheme',
  async ({ viewport, scheme }) => {
    await tab.page.setViewport(viewport);
    await tab.page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: scheme }]);
    onTestFinished(() => tab.page.setViewport(DESKTOP));
    const { story, storyPath, readerPath } = await locate(server, RECALL[0]);
    const paths = [
      '/',
      '/stories',
      storyPath,
      '/compare',
      '/articles',
      readerPath,
      '/sources',
      '/words',
      '/search',
      '/trends',
    ];
    for (const path of paths) {
      await tab.visit(`${path}?${RANGE}&story=${story.id}&q=召回`);
      expect(await tab.accessibilityFindings(), path).toEqual([]);
    }
  },
);

test('a viewer is offered no control that changes anything', async () => {
  const viewer = await AdminTab.signedIn(browser, server, 'viewer');
  expect(await viewer.text('nav')).not.toMatch(/Browsers|Words|Settings/);
  await viewer.visit((await locate(server, RECALL[0])).storyPath);
  expect(await viewer.text()).toContain('All reports');
  expect(await viewer.text()).not.toMatch(/Rename|Merge/);
  await viewer.visit('/sources');
  expect(await viewer.page.$$('[role=switch]:enabled')).toEqual([]);
  await viewer.visit('/settings');
  expect(await viewer.text('h1')).toBe('No such page');
  await viewer.page.close();
});

test('the language is remembered, and the time zone moves every time', async () => {
  await tab.click('Settings', 'link');
  await tab.page.select('main select', 'UTC');
  await tab.click('Save');
  await tab.click('中文');
  await tab.visit((await locate(server, RECALL[1])).storyPath);
  expect(await tab.text()).toMatch(/3月2日 00:00 .+ 1\.2万 1\/3 篇/);
  expect(await tab.page.$eval('html', (html) => html.lang)).toBe('zh-CN');
});
