import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { reply } from '../portals/http';
import { startOwnSite, type OwnSite } from '../portals/own-site';
import { setUpAdmin } from './admin/set-up';
import type { AdminTab } from './admin/support';

let site: OwnSite;
let tab: AdminTab;

beforeAll(async () => {
  site = await startOwnSite();
});
afterAll(() => site.close());

// As the proxy, the site gets every request, so the packaged sources reach nothing.
const variables = () => ({
  NEWSVANE_COLLECT: 'on',
  NEWSVANE_ALLOW_PRIVATE: '127.0.0.1',
  NEWSVANE_PROXIES: site.url,
});
setUpAdmin({ role: 'analyst', variables }, (admin) => ({ tab } = admin));
beforeAll(() => tab.visit('/sources'));

async function paste(path: string): Promise<void> {
  await tab.click('Add a source');
  await tab.fill('[name=url]', site.url + path);
  await tab.click('Preview');
}

const ownRows = () => tab.texts('tbody:first-of-type tr:has(.address)');

test('a front page leads to its feed, and a selector to its view count', async () => {
  await paste('/');
  expect(await tab.texts('.preview li a')).toEqual(
    site.titles.map((title) => expect.stringContaining(title)),
  );
  await tab.page.click('summary');
  await tab.fill('[name=views]', '.stats b');
  await tab.fill('[name=comments]', '.nothing');
  await tab.click('Preview');
  expect(await tab.text('.sample')).toMatch(/Views 12K.+Nothing was read for “Comment count”/);
  expect(await tab.accessibilityFindings()).toEqual([]);
  await tab.confirm();
  expect(await ownRows()).toEqual([expect.stringContaining(`${site.url}/feed.xml`)]);
});

test('a page that needs its scripts says so, and is left to a browser', async () => {
  await paste('/app/');
  expect(await tab.text('dialog')).toContain('The page is empty until its scripts run');
  await tab.fill('[name=name]', '云澜快讯');
  await tab.click('Load it in an inactive tab', 'checkbox');
  await tab.confirm();
  expect((await ownRows())[1]).toMatch(/云澜快讯.+Only a browser can read it/);
});

test('an OPML file in GBK is imported, and a source is renamed and deleted', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'newsvane-opml-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const file = join(folder, 'feeds.opml');
  const opml = `<?xml version="1.0" encoding="GBK"?><opml><body>
    <outline text="本地" xmlUrl="${site.url}/local/"/><outline text="坏的" xmlUrl="?"/></body></opml>`;
  await writeFile(file, iconv.encode(opml, 'gbk'));
  await (await tab.page.$('input[type=file]')).uploadFile(file);
  await tab.page.waitForSelector('dialog[open]');
  expect(await tab.text('dialog')).toContain('1 added, 0 there already, 1 rejected. 坏的');
  await tab.click('Close');

  await tab.click('Edit 本地');
  await tab.fill('[name=name]', '本地新闻');
  await tab.confirm();
  await tab.click('Delete 本地新闻');
  await tab.confirm();
  expect(await ownRows()).toHaveLength(2);
});

test('the check gives a report to copy', async () => {
  site.pages['/feed.xml'] = reply('<rss><channel><title>空</title></channel></rss>', 'text/xml');
  await tab.click('Check all');
  await tab.page.locator('dialog .primary').click();
  const report = await tab.page.waitForSelector('textarea', { timeout: 120_000 });
  const text = await report.evaluate(({ value }) => value);
  expect(text).toMatch(/^failed +127.0.0.1\/own-\d+\n +The list was empty/m);
  expect(text).toContain('weibo/hot');
});
