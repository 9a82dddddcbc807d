import { postArticles } from '@newsvane/shared/api/articles';
import { getWords } from '@newsvane/shared/api/words';
import type { Browser } from 'puppeteer-core';
import { expect, test } from 'vitest';
import type { TestServer } from '../support/server';
import { BRIDGE, LEAK_COPIES, LEAK_FINE, locate, ODD, RECALL, storeNews } from './admin/news';
import { setUpAdmin } from './admin/set-up';
import { AdminTab } from './admin/support';

let server: TestServer;
let browser: Browser;
let tab: AdminTab;

setUpAdmin({ role: 'analyst', prepare: storeNews }, (admin) => ({ server, browser, tab } = admin));

test('an article says why it is in its story, is split off and is moved back', async () => {
  const { story, storyPath } = await locate(server, RECALL[0]);
  await tab.visit(storyPath);
  await tab.click('Why is this here?');
  expect(await tab.text('dialog')).toMatch(/Shared words.+召回/);
  await tab.page.keyboard.press('Escape');

  await tab.click(`Select “${RECALL[2].title}”`, 'checkbox');
  await tab.click('Split off');
  await tab.confirm();
  expect(await tab.text('h1')).toBe(RECALL[2].title);
  await tab.back();
  expect(await tab.texts('.rows .headline')).toEqual([RECALL[0].title, RECALL[1].title]);

  await tab.visit((await locate(server, RECALL[2])).readerPath);
  await tab.click('Move to another story');
  await tab.page.click('dialog [type=radio]');
  expect(await tab.accessibilityFindings()).toEqual([]);
  await tab.confirm();
  expect((await locate(server, RECALL[2])).story).toMatchObject({ id: story.id, articleCount: 3 });
});

test('stories are merged and renamed, and the link to either still works', async () => {
  const [bridge, odd] = [await locate(server, BRIDGE), await locate(server, ODD)];
  await tab.visit(bridge.storyPath);
  await tab.click('Merge with…');
  await tab.fill('dialog [type=search]', '图书馆');
  await tab.settled();
  await tab.page.click('dialog [type=radio]');
  await tab.confirm();
  await tab.click('Rename');
  await tab.fill('dialog input', '云岚市政');
  await tab.confirm();
  expect(await tab.text('h1')).toBe('云岚市政');

  await tab.visit(odd.storyPath);
  expect(tab.address).toBe(bridge.storyPath);
  expect(await tab.texts('.rows .headline')).toEqual([BRIDGE.title, ODD.title]);
});

test('own words are saved, one a line or with commas', async () => {
  await tab.click('Words', 'link');
  await tab.fill('[name=words]', '星野汽车，望潮岛');
  await tab.fill('[name=stopWords]', '快讯');
  await tab.click('Save');
  const { words, stopWords } = await server.api(getWords, {});
  expect([words.toSorted(), stopWords]).toEqual([['星野汽车', '望潮岛'], ['快讯']]);
});

test('a story shows its thread and reprints, and an article its family', async () => {
  await server.api(postArticles, { body: { articles: [...LEAK_COPIES, LEAK_FINE] } });
  await server.settled();
  await tab.visit((await locate(server, LEAK_COPIES[0])).storyPath);
  expect(await tab.text()).toMatch(/Reprints.+Earliest.+100% the same/);
  await tab.click(LEAK_FINE.title, 'link');
  expect(await tab.text('li[aria-current=true]')).toContain(`${LEAK_FINE.title} This story`);

  await tab.visit((await locate(server, LEAK_COPIES[1])).readerPath);
  expect(await tab.text()).toContain(`${LEAK_COPIES[1].title} This article`);
});

test('an admin reanalyses, which keeps a name, and deletes an article', async () => {
  const admin = await AdminTab.signedIn(browser, server);
  await admin.click('Words', 'link');
  await admin.click('Reanalyse');
  await admin.confirm();
  expect(await admin.text('body')).toMatch(/\d+ articles queued/);
  await server.settled();
  const { story, readerPath } = await locate(server, ODD);
  expect(story).toMatchObject({ title: '云岚市政', articleCount: 2 });

  await admin.visit(readerPath);
  await admin.click('Delete');
  await admin.confirm();
  expect(admin.address).toBe('/articles');
  await server.settled();
  expect((await locate(server, BRIDGE)).story.articleCount).toBe(1);
  admin.assertNoFaults();
});
