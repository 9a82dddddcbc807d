import { pairBrowser, parsePairingCode } from '@newsvane/shared/api/browsers';
import { createClient } from '@newsvane/shared/api/client';
import { listSources } from '@newsvane/shared/api/sources';
import type { Browser } from 'puppeteer-core';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { createSetupLink } from '../../server/src/accounts/links';
import { watches } from '../../server/src/watches/tables';
import { startTestServer, type TestServer } from '../support/server';
import { AdminTab, launchAdminBrowser, PASSWORD } from './admin/support';

// One first run, from the printed link onwards: each test goes on where the last one ended.

let server: TestServer;
let browser: Browser;
let tab: AdminTab;

beforeAll(async () => {
  [server, browser] = await Promise.all([startTestServer(), launchAdminBrowser()]);
  tab = await AdminTab.open(browser, server.url);
});
afterAll(() => Promise.all([browser.close(), server.close()]));
afterEach(() => tab.assertNoFaults());

async function enter(password: string, button: string) {
  await tab.fill('[name=name]', 'lin');
  await tab.fill('[name=password]', password);
  await tab.click(button);
}

async function enabledSources() {
  const { sources } = await server.api(listSources, {});
  return sources.filter(({ enabled }) => enabled);
}

test('before setup, signing in and a wrong link each say what to do', async () => {
  await tab.visit('/');
  await enter(PASSWORD, 'Sign in');
  expect(await tab.text('[role=alert]')).toContain('Open the setup link');

  await tab.visit('/setup#code=wrong');
  await enter(PASSWORD, 'Create and continue');
  expect(await tab.text('[role=alert]')).toContain('used or has expired');
  expect(await tab.accessibilityFindings()).toEqual([]);
});

test('the link creates the admin, and the four portals are offered ticked', async () => {
  await tab.visit((await createSetupLink(server.db, server.url))!);
  await enter(PASSWORD, 'Create and continue');
  expect(tab.address).toBe('/setup');
  expect(await tab.texts('label:has(:checked)')).toHaveLength(4);
  expect(await enabledSources()).toEqual([]);
  expect(await tab.accessibilityFindings()).toEqual([]);

  await tab.page.click('input[value=baidu]');
  await tab.click('Continue');
  const sites = new Set((await enabledSources()).map(({ site }) => site));
  expect(sites).toEqual(new Set(['ifeng', 'netease', 'sina', 'sohu', 'baidu']));
});

test("the user's brand becomes a watch that searches the sites which need no login", async () => {
  await tab.fill('[name=brand]', '栖霞乳业，Qixia Dairy');
  expect(await tab.accessibilityFindings()).toEqual([]);
  await tab.click('Watch it');
  const [watch] = await server.db.select().from(watches);
  expect(watch).toMatchObject({
    query: '"栖霞乳业" OR "Qixia Dairy"',
    options: { name: '栖霞乳业' },
  });
  expect(watch.options.searchSites.toSorted()).toEqual([
    'eastmoney',
    'netease',
    'sina',
    'tencent',
    'thepaper',
  ]);
});

test('the pairing code pairs a browser, and the page notices', async () => {
  const code = await tab.page.$eval('input[aria-label="Pairing code"]', (input) => input.value);
  const { serverUrl, secret } = parsePairingCode(code)!;
  expect(await tab.text()).toContain('Waiting for the browser');
  await createClient({ baseUrl: serverUrl })(pairBrowser, { body: { secret, name: 'Desk' } });

  await tab.page.waitForSelector('::-p-text(Paired: Desk)');
  expect(await tab.accessibilityFindings()).toEqual([]);
  await tab.click('Open the workbench', 'link');
  expect(await tab.text()).toContain('No articles yet');
});

test('a source is scheduled at times of day, and switched off', async () => {
  await tab.click('Sources', 'link');
  const [first] = await enabledSources();
  const row = 'tr:has([role=switch]:checked)';
  await tab.page.click(`${row} button[title^=Schedule]`);
  await tab.click('At times of day');
  await tab.click('Add a time');
  expect(await tab.accessibilityFindings()).toEqual([]);
  await tab.confirm();
  expect((await enabledSources())[0]!.schedule).toEqual({
    kind: 'daily',
    times: ['08:00', '12:00', '20:00'],
  });

  const before = await tab.texts(row);
  expect(before[0]).toContain('Daily at 08:00, 12:00, 20:00');
  await tab.page.click(`${row} [role=switch]`);
  await tab.settled();
  expect((await enabledSources()).map(({ id }) => id)).not.toContain(first!.id);
  expect(await tab.texts(row)).toHaveLength(before.length - 1);
});

test('a browser is unpaired', async () => {
  await tab.click('Browsers', 'link');
  expect(await tab.text('tbody')).toContain('Desk Online');
  await tab.click('Unpair');
  await tab.confirm();
  expect(await tab.text()).toContain('No browser is paired');
});

test('after signing out, a link leads through sign-in to its own page', async () => {
  await Promise.all([tab.page.waitForNavigation(), tab.page.click('[aria-label="Sign out"]')]);
  await tab.visit('/sources?show=on');
  await enter('not the password', 'Sign in');
  expect(await tab.text('[role=alert]')).toBe('Wrong name or password.');
  await enter(PASSWORD, 'Sign in');
  expect(tab.address).toBe('/sources?show=on');
});

test('a session that ends while a page is open leads to sign-in', async () => {
  const context = tab.page.browserContext();
  await context.deleteCookie(...(await context.cookies()));
  await tab.click('Articles', 'link');
  expect(tab.address).toBe('/sign-in?next=/articles');
});
