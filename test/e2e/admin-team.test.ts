import { postArticles } from '@newsvane/shared/api/articles';
import { getPreferences } from '@newsvane/shared/api/preferences';
import type { Browser } from 'puppeteer-core';
import { expect, test } from 'vitest';
import { auditLog } from '../../server/src/accounts/tables';
import { pendingWork } from '../../server/src/work/tables';
import type { TestServer } from '../support/server';
import { setUpAdmin } from './admin/set-up';
import { AdminTab, PASSWORD } from './admin/support';

let server: TestServer;
let browser: Browser;
let tab: AdminTab;

setUpAdmin({}, (admin) => ({ server, browser, tab } = admin));

async function submitForSecret(from: AdminTab) {
  await from.page.locator('dialog[open] .button.primary').click();
  const field = await from.page.waitForSelector('dialog[open] input[readonly]');
  const secret = await field!.evaluate((input) => input.value);
  await from.click('Close');
  return secret;
}

test('an invited user joins and makes a token, until they are disabled', async () => {
  await tab.visit('/team');
  await tab.click('Invite');
  await tab.fill('[name=name]', '小王');
  const link = await submitForSecret(tab);

  const theirs = await AdminTab.open(browser, server.url);
  await theirs.visit(link);
  await theirs.fill('[name=password]', PASSWORD);
  await Promise.all([theirs.page.waitForNavigation(), theirs.page.keyboard.press('Enter')]);
  await theirs.visit('/account');
  await theirs.click('New token');
  expect(await theirs.texts('[name=role] option')).toEqual(['Analyst', 'Viewer', 'Collector']);
  await theirs.fill('[name=name]', 'script');
  const headers = { Authorization: `Bearer ${await submitForSecret(theirs)}` };
  const status = async () => (await fetch(`${server.url}/api/v1/status`, { headers })).status;
  expect(await status()).toBe(200);
  expect(await theirs.accessibilityFindings()).toEqual([]);
  theirs.assertNoFaults();
  await theirs.page.close();

  await tab.click('Edit 小王');
  await tab.page.click('dialog [type=checkbox]');
  await tab.confirm();
  expect(await status()).toBe(401);
  expect(await tab.accessibilityFindings()).toEqual([]);

  await tab.click('Audit log', 'link');
  await tab.page.waitForSelector('::-p-text(User added)');
  expect(await tab.texts('tbody td:nth-child(3)')).toEqual([
    'User changed',
    'Token added',
    'Password changed',
    'User added',
  ]);
});

test('the Data page backs up, counts before it deletes, and retries what was set aside', async () => {
  const articles = [{ title: '多年前的旧闻', publishedAt: '2015-01-05' }];
  await server.api(postArticles, { body: { articles } });
  await server.db.insert(pendingWork).values({ stage: 'search', firstId: 1, failure: 'Error: x' });
  await tab.visit('/data');
  await tab.click('Back up now');
  expect(await tab.text()).toMatch(/Set aside.+多年前的旧闻.+\d kB .+\.backup\.gz.+kept for good/);
  expect(await tab.accessibilityFindings()).toEqual([]);
  await tab.click('Try all again');
  expect(await tab.text()).not.toContain('Set aside');

  await tab.click('Change retention');
  await tab.page.click('dialog [type=checkbox]');
  await tab.page.waitForSelector('dialog ::-p-text(within the hour: 1.)');
  await tab.confirm();
  expect(await server.api(getPreferences, {})).toMatchObject({ keepArticlesDays: 365 });
});

test('a long list is read a page at a time, and Back turns the page back', async () => {
  const entries = Array.from({ length: 60 }, (_, index) => ({
    at: new Date(),
    actor: `user ${index + 1}`,
    action: 'PUT /api/v1/words',
    details: {},
  }));
  await server.db.insert(auditLog).values(entries);
  const firstActor = async () => (await tab.texts('tbody td:nth-child(2)'))[0];

  await tab.visit('/audit');
  await tab.click('Next');
  expect(await firstActor()).toBe('user 10');
  await tab.back();
  expect(await firstActor()).toBe('user 60');
});
