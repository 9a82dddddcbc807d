import { postArticles } from '@newsvane/shared/api/articles';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { SECRET } from '../channels/rules';
import { startServices } from '../channels/services';
import { takeTurn } from '../demo/collector';
import type { TestServer } from '../support/server';
import { setUpAdmin } from './admin/set-up';
import { type AdminTab, DESKTOP, PHONE } from './admin/support';

// One analyst's first watch: each test goes on where the last one ended.

const RECALL = '因制动助力泵存在缺陷，青鸾汽车即日起召回三万辆电动轿车，并免费更换部件。';
const BIRD = {
  url: 'https://example.org/1',
  title: '博物馆展出汉代青鸾铜镜',
  body: '铜镜出土于云澜古墓。',
};

let server: TestServer;
let services;
let tab: AdminTab;

beforeAll(async () => {
  services = await startServices();
});
afterAll(() => services.close());

const variables = () => ({ NEWSVANE_ALLOW_PRIVATE: '127.0.0.1' });
setUpAdmin({ role: 'analyst', variables }, (admin) => ({ server, tab } = admin));
beforeAll(() => post(BIRD));

async function post(...articles) {
  await server.api(postArticles, { body: { articles } });
  await server.settled();
}

test('a watch is previewed as it is typed, and saved with a new channel and a search', async () => {
  await tab.click('Watches', 'link');
  await tab.click('New watch', 'link');
  await tab.fill('[name=query]', '(青鸾');
  expect(await tab.text('[role=alert]')).toContain('bracket');
  await tab.fill('[name=query]', '青鸾');
  await tab.page.waitForSelector(`.preview ::-p-text(${BIRD.title})`);
  await tab.page.click('input[value=sina]');

  await tab.click('Add a channel');
  await tab.fill('dialog [name=url]', services.settings.feishu.url);
  await tab.fill('dialog [name=secret]', SECRET);
  expect(await tab.accessibilityFindings()).toEqual([]);
  await tab.confirm();
  expect(await tab.accessibilityFindings()).toEqual([]);
  await tab.click('Save');
  expect(await tab.text('h1')).toBe('青鸾');
  expect(await tab.text('.searches')).toContain('Last answered: Never');
});

test('news alerts the channel once, and shows why it is flagged', async () => {
  const title = '青鸾汽车召回三万辆电动轿车';
  await post(
    ...['com', 'net'].map((tld) => ({ url: `https://example.${tld}/2`, title, body: RECALL })),
  );
  await expect
    .poll(() => services.received, { timeout: 30_000 })
    .toMatchObject([{ shown: expect.stringContaining(title) }]);

  await tab.click('Alerts', 'link');
  expect(await tab.texts('.headline')).toEqual([title]);
  await tab.click('Watches', 'link');
  expect(await tab.text()).toContain('1 unread');
  await tab.click('青鸾', 'link');
  expect(await tab.text('.story > .risk-note')).toContain(`召回 ${title}`);
});

test('an irrelevant story leaves the figures, and a silent site is not taken for no mentions', async () => {
  const count = async () => (await tab.texts('.stat-strip .value'))[0];
  expect(await count()).toBe('3');
  await tab.page.select(`select[aria-label="Mark: ${BIRD.title}"]`, 'irrelevant');
  await tab.settled();
  expect(await count()).toBe('2');

  await takeTurn(server.db, { articles: [], broken: ['https://search.sina.com.cn/'] }, new Date());
  await tab.click('Mark all as read');
  expect(await tab.text('[role=status].warn')).toContain('No answer from the search on Sina');

  await tab.click('Make an address');
  const address = await tab.page.$eval('[aria-label="Feed address"]', (input) => input.value);
  expect(await (await fetch(address)).text()).toContain('青鸾汽车召回');
  await tab.page.setViewport(PHONE);
  expect(await tab.accessibilityFindings()).toEqual([]);
});

test('a story is followed from its page', async () => {
  await tab.page.click('.story .headline');
  await tab.click('Follow');
  await tab.click('Following', 'link');
  expect(await tab.text()).toContain('Follows one story');
});

test('a test that the service refuses shows its reason, and is sent again', async () => {
  await tab.visit('/channels');
  services.upcoming.push({ reply: { code: 19_024, msg: 'Key Words Not Found' } });
  await tab.click('Send a test');
  expect((await tab.texts('.deliveries li'))[0]).toMatch(/19024: Key Words Not Found.*Failed/);
  expect(await tab.accessibilityFindings()).toEqual([]);
  await tab.click('Try again');
  await expect
    .poll(() => services.received.at(-1).shown, { timeout: 30_000 })
    .toContain('Newsvane test');
});

test('the server’s own reason for a failure is translated', async () => {
  await services.close();
  await tab.page.setViewport(DESKTOP);
  await tab.click('中文');
  await tab.click('发送测试');
  await expect
    .poll(() => tab.text('.deliveries'), { timeout: 30_000 })
    .toContain('连不上 127.0.0.1');
});
