import type { Browser } from 'puppeteer-core';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { startTestServer, type TestServer } from '../support/server';
import { locate, RANGE, RECALL, storeNews } from './admin/news';
import { AdminTab, launchAdminBrowser } from './admin/support';

let server: TestServer;
let browser: Browser;
let tab: AdminTab;

beforeAll(async () => {
  [server, browser] = await Promise.all([startTestServer(), launchAdminBrowser()]);
  await storeNews(server);
  tab = await AdminTab.signedIn(browser, server, 'analyst');
});
afterAll(() => Promise.all([browser.close(), server.close()]));
afterEach(() => tab.assertNoFaults());

test("a story's report is downloaded from its page, and then scheduled", async () => {
  const { story, storyPath } = await locate(server, RECALL[0]);
  await tab.visit(storyPath);
  await tab.click('Report');
  expect(String(await tab.download('Download'))).toContain(`<h1>${story.title}</h1>`);

  await tab.click('Report');
  await tab.click('Schedule a report');
  await tab.confirm();
  await tab.page.waitForSelector('::-p-text(Weekly · Monday · 08:30)');
  expect(await tab.texts('.rows strong')).toEqual([story.title]);
  expect(await tab.accessibilityFindings()).toEqual([]);
});

test("a watch's report covers the days that its page shows", async () => {
  const id = await tab.page.evaluate(async () => {
    const response = await fetch('/api/v1/watches', {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ name: '星野汽车', query: '星野' }),
    });
    return ((await response.json()) as { id: number }).id;
  });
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
