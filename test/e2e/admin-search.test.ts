import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ODD, RANGE, RECALL, storeNews } from './admin/news';
import { setUpAdmin } from './admin/set-up';
import type { AdminTab } from './admin/support';

let tab: AdminTab;

setUpAdmin({ role: 'analyst', prepare: storeNews }, (admin) => ({ tab } = admin));

async function ask(query: string, box = 'main [role=combobox]') {
  await tab.fill(box, query);
  await tab.page.keyboard.press('Enter');
  await tab.settled();
}

test('a search from any page covers the archive, and is folded, exported and narrowed', async () => {
  await tab.page.keyboard.press('/');
  await tab.page.keyboard.type('星野 召回\n');
  await tab.settled();
  expect(await tab.texts('.headline')).toHaveLength(3);
  expect(new Set(await tab.texts('mark'))).toEqual(new Set(['星野', '召回']));

  await tab.click('Fold by story', 'checkbox');
  expect(await tab.texts('.rows .button')).toEqual(['Story: 3 matches']);

  await tab.click('Export');
  const [headings, ...rows] = await tab.downloadRows('Articles as CSV', 'link');
  const titles = rows.map((row) => row[headings!.indexOf('title')]);
  expect(new Set(titles)).toEqual(new Set(RECALL.map(({ title }) => title)));

  await tab.click('ifeng');
  expect(await tab.texts('.headline')).toEqual([RECALL[2].title]);
  await tab.click('7 days');
  expect(await tab.text()).toContain('Outside this range or these sites: 3 more');
  await tab.click('Search everything', 'link');
  expect(await tab.text()).toContain('3 articles');
});

test('markup in a hit stays text, and a broken query is pointed at', async () => {
  await tab.visit('/search?all=1');
  await ask('灯塔');
  expect(await tab.texts('.headline')).toEqual([ODD.title]);
  await ask('星野 （召回');
  expect(await tab.text('[role=alert] strong')).toBe('This bracket is never closed');
  expect(await tab.text('[role=alert] mark')).toBe('（');
});

test('suggestions wait for an input method, and are chosen by keyboard', async () => {
  await tab.visit('/search?all=1');
  const asked: (string | null)[] = [];
  tab.page.on('request', (request) => {
    const url = new URL(request.url());
    if (url.pathname.endsWith('/suggestions')) asked.push(url.searchParams.get('q'));
  });
  await tab.page.focus('main [role=combobox]');
  const session = await tab.page.createCDPSession();
  await session.send('Input.imeSetComposition', {
    text: 'kua',
    selectionStart: 3,
    selectionEnd: 3,
  });
  await new Promise((resolve) => setTimeout(resolve, 400));
  await session.send('Input.insertText', { text: '跨' });
  await tab.page.waitForSelector('[role=option]');
  expect(asked).toEqual(['跨']);
  expect(await tab.accessibilityFindings()).toEqual([]);

  const [first] = await tab.texts('[role=option]');
  await tab.page.keyboard.press('ArrowDown');
  await tab.page.keyboard.press('Enter');
  await tab.settled();
  expect(new URL(tab.page.url()).searchParams.get('q')).toBe(first);
});

test('queries are compared with each other and with the period before', async () => {
  await tab.visit('/trends?q=星野&from=2026-03-03&to=2026-03-03');
  await ask('大桥', 'input[aria-label="Add a query"]');
  await tab.click('Against the period before', 'checkbox');
  await tab.click('Total');
  const rows = await tab.downloadRows('Download CSV');
  expect(rows[0]!.slice(1)).toEqual(['星野', '星野 (before)', '大桥', '大桥 (before)']);
  expect(rows.at(-1)!.slice(1)).toEqual(['0', '3', '1', '0']);
  expect((await tab.texts('tbody tr'))[1]).toContain('+15K');
});

test('an import reports its bad rows, and leads to where its articles went', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'newsvane-import-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const file = join(folder, '周报.csv');
  await writeFile(
    file,
    '标题,发布时间,备注\n望潮岛开通轮渡,2026年1月5日 8:30,好\n坏行,01/02/2026,\n',
  );

  await tab.visit(`/import?${RANGE}`);
  await (await tab.page.$('input[type=file]'))!.uploadFile(file);
  await tab.page.waitForSelector('.period-list li:nth-child(2)');
  expect(await tab.text()).toMatch(/articles 1, readings 0.+备注 1 row was rejected/);
  expect(await tab.text('tbody')).toMatch(/^3 .+01\/02\/2026/);
  expect(await tab.accessibilityFindings()).toEqual([]);

  await tab.click('中文');
  expect(await tab.text('tbody')).toMatch(/^3 发布时间“01\/02\/2026”不可用/);
  await tab.click('English');

  await tab.page.click('.period-list li:nth-child(2) button');
  await tab.settled();
  expect(await tab.texts('.headline')).toContain('望潮岛开通轮渡');
});
