import { expect, test } from 'vitest';
import type { TestServer } from '../support/server';
import { locate, RANGE, RECALL, storeNews } from './admin/news';
import { setUpAdmin } from './admin/set-up';
import type { AdminTab } from './admin/support';

let server: TestServer;
let tab: AdminTab;

setUpAdmin({ role: 'analyst', prepare: storeNews }, (admin) => ({ server, tab } = admin));

/** As the signed-in user, since watches and channels are their owner's alone. */
function create(kind: string, fields: object): Promise<number> {
  const request = {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(fields),
  };
  return tab.page.evaluate(
    async (path, init) => ((await (await fetch(path, init)).json()) as { id: number }).id,
    `/api/v1/${kind}`,
    request,
  );
}

test("a story's report is downloaded from its page, and then scheduled", async () => {
  const { story, storyPath } = await locate(server, RECALL[0]);
  await tab.visit(storyPath);
  await tab.click('Report');
  expect(String(await tab.download('Download'))).toContain(`<h1>${story.title}</h1>`);

  await create('channels', { settings: { type: 'browser' } });
  await tab.click('Report');
  await tab.click('Schedule a report');
  // A channel with no name goes by its kind.
  expect(await tab.texts('dialog fieldset .check')).toEqual(['Browser notification']);
  await tab.confirm();
  await tab.page.waitForSelector('::-p-text(Weekly · Monday · 08:30)');
  expect(await tab.texts('.rows strong')).toEqual([story.title]);
  expect(await tab.accessibilityFindings()).toEqual([]);
});

test("a watch's report covers the days that its page shows", async () => {
  const id = await create('watches', { name: '星野汽车', query: '星野' });
  await tab.visit(`/watches/${id}?${RANGE}`);
  await tab.click('Report');
  const report = String(await tab.download('Download'));
  expect(report).toContain('Watch report · Mar 2 – Mar 3, 2026');
  expect(report).toContain('Collected: 3 articles from 3 outlets');
});

test('the API reference describes an endpoint from this server alone', async () => {
  await tab.visit('/reference');
  await tab.fill('main [type=search]', 'post /v1/readings');
  await tab.page.click('summary');
  await tab.page.waitForSelector('details .name');
  expect(await tab.texts('details .name')).toEqual(
    expect.arrayContaining(['readings', 'observedAt', 'rejected']),
  );
  expect(await tab.accessibilityFindings()).toEqual([]);
});
