import { mkdtempSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import JSZip from 'jszip';
import { afterAll, expect, test } from 'vitest';
import { version } from '../../package.json';
import { issueCredential } from '../../server/src/accounts/tokens';
import type { TestServer } from '../support/server';
import { setUpAdmin } from './admin/set-up';
import { DESKTOP, PHONE, type AdminTab } from './admin/support';

const dataFolder = mkdtempSync(join(tmpdir(), 'newsvane-'));
afterAll(() => rm(dataFolder, { recursive: true }));

let server: TestServer;
let tab: AdminTab;
setUpAdmin({ variables: () => ({ NEWSVANE_DATA: dataFolder }) }, (admin) => {
  ({ server, tab } = admin);
});

async function downloadedManifest(link: string) {
  const archive = await JSZip.loadAsync(await tab.download(link, 'link'));
  return JSON.parse(await archive.file('manifest.json')!.async('string'));
}

const addressToOpen = () =>
  tab.page.$eval('input[aria-label$="page of extensions"]', (input) => input.value);

test('the list says of each browser which side to update', async () => {
  for (const [name, own, oldestServer] of [
    ['Level', version, version],
    ['Old', '0.0.9', '0.0.1'],
    ['Ahead', '99.0.0', version],
    ['Far ahead', '99.0.0', '98.0.0'],
  ] as const) {
    const extension = { version: own, oldestServer };
    await issueCredential(server.db, { kind: 'browser', role: 'collector', name, extension });
  }
  await tab.visit('/browsers');
  expect(await tab.texts('tbody td:nth-child(3)')).toEqual([
    version,
    '0.0.9 Update the extension',
    '99.0.0 Newer than the server',
    '99.0.0 Update the server',
  ]);
  expect(await tab.texts('tbody td:nth-child(2)')).toEqual([
    'Online',
    'Stopped',
    'Online',
    'Stopped',
  ]);
  await tab.page.setViewport(PHONE);
  expect(await tab.accessibilityFindings()).toEqual([]);
  await tab.page.setViewport(DESKTOP);
});

test('the guide gives each browser its steps and its own package', async () => {
  await tab.click('Get the extension');
  expect(await addressToOpen()).toBe('chrome://extensions');
  await tab.click('Edge');
  expect(await addressToOpen()).toBe('edge://extensions');
  expect(await downloadedManifest(`Download ${version} for Chrome and Edge`)).toMatchObject({
    version,
    background: { service_worker: 'background.js' },
  });

  await tab.click('Firefox');
  expect(await downloadedManifest(`Download ${version} for Firefox`)).toMatchObject({
    version,
    background: { scripts: ['background.js'] },
  });
  expect(await tab.accessibilityFindings()).toEqual([]);
});

test('a signed copy, put where the guide says, takes the place of the temporary one', async () => {
  await tab.page.click('summary::-p-text(get a signed copy)');
  expect(await tab.accessibilityFindings()).toEqual([]);
  const file = await tab.page.$eval('input[aria-label^="Where the signed"]', ({ value }) => value);
  await writeFile(file, 'signed bytes');

  await tab.visit('/browsers');
  await tab.click('Pair a browser');
  await tab.click('Firefox');
  expect(await addressToOpen()).toBe('about:addons');
  expect(String(await tab.download(`Download ${version}, signed`, 'link'))).toBe('signed bytes');
});

test('a pairing code that is opened as a link says where it belongs', async () => {
  const code = `${server.url}/#pair=abc-123`;
  await tab.page.goto(code);
  const field = await tab.page.waitForSelector('dialog[open] input');
  expect(await field!.evaluate((input) => input.value)).toBe(code);
  await tab.visit('/browsers');
  expect(await tab.texts('dialog')).toEqual([]);
});

test('the navigation of a short window shows the open page', async () => {
  await tab.page.setViewport({ ...DESKTOP, height: 600 });
  await tab.visit('/settings');
  const entry = await tab.page.waitForSelector('nav .current');
  await expect
    .poll(() => entry!.isIntersectingViewport({ threshold: 0.9 }), { timeout: 30_000 })
    .toBe(true);
  await tab.page.setViewport(DESKTOP);
});
