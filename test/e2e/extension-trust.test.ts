import { listSources } from '@newsvane/shared/api/sources';
import { fetchHosts } from '@newsvane/shared/sites/addresses';
import { findSite } from '@newsvane/shared/sites/registry';
import { expect, test } from 'vitest';
import { redirect, reply } from '../portals/http';
import { late, plainPage } from '../portals/page';
import { loginPageFor } from '../portals/sites/accounts';
import { arrival, publish, readAnotherArticle, storedArticles, storedAt } from './support/news';
import { click, fill, press, textOf, textsOf, until } from './support/pages';
import { inEachBrowser } from './support/rig';
import { runForgedTasks } from './support/tasks';

const NOTICE = '临汐市图书馆延长周末开放时间';
const notice = () =>
  plainPage(
    NOTICE,
    `<article><h1>${NOTICE}</h1><p>2026-11-02 09:30　来源：临汐日报（虚构）</p><div id="js_content">
<p>记者从临汐市图书馆获悉，自本周六起，总馆和三家分馆的周末闭馆时间将由下午六点推迟到晚上九点，自习区同步开放，读者凭借书证即可入馆。</p>
<p>馆方介绍，今年以来周末到馆人数比去年同期增长了三成，不少读者留言希望延长开放时间。为此，图书馆增加了夜间值班人员，并调整了照明和空调。</p>
<p>下一步，图书馆还将在两个社区试点二十四小时自助借还，并根据读者的意见，逐步增加少儿阅览室的座位。</p></div></article>`,
  );

inEachBrowser('trust and control', (rig) => {
  rig.world.routes = {
    'mp.weixin.qq.com/s': notice,
    'blog.example.com/*': notice,
    'www.163.com/account/*': notice,
  };
  const sent = () => JSON.stringify(rig.relay.requests);
  const storedUrls = async () => (await storedArticles(rig)).map(({ url }) => url);

  async function expectOnlyTheNextArticle() {
    const before = await storedUrls();
    const next = await readAnotherArticle(rig);
    expect(await storedUrls()).toEqual([...before, next.url]);
  }

  test('opens its welcome page, and explains a code that it will not use', async () => {
    const welcome = await rig.untilOpened('welcome.html');
    expect(await textOf(welcome, '.disclosure')).toContain('Teammates on the same server see');
    for (const [code, explanation] of [
      ['hello', 'not a pairing code'],
      ['http://team.example.com/#pair=secret', 'without encryption'],
      [`${rig.server.url}/#pair=unknown`, 'used or has expired'],
    ] as const) {
      await fill(welcome, '[name=code]', code);
      await click(welcome, 'form button');
      await until(async () => expect(await textOf(welcome, '[role=alert]')).toContain(explanation));
    }
    expect(rig.portals.requests).toEqual([]);
    await welcome.close();
  });

  test('reads and sends nothing before consent, nor afterwards what was open then', async () => {
    const early = publish(rig, 'netease');
    const page = await rig.visit(early.url);
    await page.waitForSelector('.js-tiejoincount:not([data-late])');
    expect(await rig.watchedPatterns()).toEqual([]);
    expect(await rig.badge()).toBe('!');
    expect(rig.relay.requests).toEqual([]);

    await rig.pair();
    await expectOnlyTheNextArticle();
    expect(sent()).not.toContain(early.url);
    await page.close();
  });

  test('sends nothing from mail, an account page, or a page that is no article', async () => {
    const placeholder = publish(rig, 'netease', { paragraphs: [] });
    const addresses = [
      'https://mail.163.com/dy/article/K00000990001899O.html',
      'https://www.163.com/account/profile',
      loginPageFor('https://www.163.com/'),
      'https://news.163.com/',
      placeholder.url,
    ];
    const pages = [];
    for (const address of addresses) pages.push(await rig.visit(address));
    const popup = await rig.openPopup(pages[1]);
    await expectOnlyTheNextArticle();
    for (const address of addresses) expect(sent()).not.toContain(address);
    expect(sent()).not.toContain('of-page');
    await Promise.all([popup, ...pages].map((page) => page.close()));
  });

  test("sends the server neither the admin's cookie nor any markup", async () => {
    const admin = await rig.visit(`${rig.relay.url}/healthz`);
    await admin.evaluate(() => (document.cookie = 'session=admin; SameSite=Lax'));
    await admin.close();
    await readAnotherArticle(rig);
    const calls = rig.relay.requests.filter(({ path }) => path.startsWith('/api/'));
    expect(calls.filter(({ cookie, body }) => cookie ?? body.includes('<'))).toEqual([]);
  });

  test('refuses tasks for addresses that its user did not grant', async () => {
    const allowed = publish(rig, 'netease');
    const forbidden = [
      'https://mail.163.com/dy/article/K00000990001899O.html',
      'https://www.163.com/account/settings',
      'https://blog.example.com/private',
      'https://www.thepaper.cn/newsDetail_forward_30000001',
      `${rig.relay.url}/on-this-computer`,
    ];
    const before = rig.portals.requests.length;
    const outcomes = await runForgedTasks(rig, [
      ...forbidden.map((url) => ({ kind: 'article' as const, url })),
      { kind: 'own-source', url: 'https://blog.example.com/' },
      { kind: 'article', url: allowed.url, inTab: true },
      { kind: 'article', url: allowed.url },
    ]);
    expect(outcomes).toEqual([...Array(7).fill('refused'), 'done']);
    expect(rig.portals.requests.slice(before).map(({ url }) => url.href)).toEqual([allowed.url]);
    expect(sent()).not.toContain('"path":"/on-this-computer');
  });

  test('follows no redirect with its cookies, and limits the size of a reply', async () => {
    await (await rig.visit(loginPageFor('https://www.163.com/'))).close();
    const [moved, leaking, huge, target] = [1, 2, 3, 4].map(() => publish(rig, 'netease'));
    const account = 'https://www.163.com/account/export';
    const routeOf = (url: string) => url.replace('https://', '');
    Object.assign(rig.world.routes!, {
      [routeOf(moved!.url)]: () => redirect(target!.url),
      [routeOf(leaking!.url)]: () => redirect(account),
      [routeOf(huge!.url)]: () => reply('x'.repeat(11 * 1024 * 1024), 'text/html'),
    });
    const tasks = [moved!, leaking!, huge!].map(({ url }) => ({ kind: 'article' as const, url }));
    expect(await runForgedTasks(rig, tasks)).toEqual(['done', 'refused', 'too-large']);

    const hadCookie = (address: string) =>
      rig.portals.requests.filter(({ url }) => url.href === address).map(({ cookie }) => !!cookie);
    expect(hadCookie(account)).toEqual([false]);
    expect(hadCookie(target!.url)).toEqual([false, true]);
  });

  test('captures nothing while paused, or on a site that is switched off', async () => {
    const popup = await rig.openPopup();
    await click(popup, '[name=pause]');
    await until(async () => expect(await rig.badge()).toBe('II'));
    expect(await rig.watchedPatterns()).toEqual([]);
    await click(popup, '[name=pause]');
    await rig.untilWatching('www.163.com');
    await popup.close();

    const open = publish(rig, 'netease');
    const page = await rig.visit(open.url);
    await arrival(rig, open);
    const options = await rig.open('options.html');
    await click(options, '[name=netease]');
    await rig.untilWatching('www.163.com', false);
    await page.$eval('.js-tiejoincount', (count) => (count.textContent = '4321'));
    await expectOnlyTheNextArticle();
    expect(sent()).not.toContain(':4321');
    expect(await runForgedTasks(rig, [{ kind: 'article', url: open.url }])).toEqual(['refused']);
    await Promise.all([page.close(), options.close()]);
  });

  test('lists what it sent, undoes an article, and does not capture that again', async () => {
    const article = await readAnotherArticle(rig);
    const options = await rig.open('options.html');
    await until(async () => expect((await textsOf(options, '#sent li a'))[0]).toBe(article.title));
    await click(options, '#sent li button');
    await until(async () => expect((await textsOf(options, '#sent .tag'))[0]).toBe('Undone'));
    expect(await storedAt(rig, article.url)).toBeUndefined();

    const page = await rig.visit(article.url);
    await expectOnlyTheNextArticle();
    await Promise.all([page.close(), options.close()]);
  });

  test("adds WeChat when asked, without the reader's keys, until the grant is taken back", async () => {
    const patterns = fetchHosts(findSite('wechat')!).map((host) => `*://${host}/*`);
    expect(await rig.watchedPatterns()).not.toContain(patterns[0]);
    const options = await rig.open('options.html');
    await rig.driver.allowHosts(patterns);
    await click(options, '[name=wechat]');
    await rig.untilWatching('mp.weixin.qq.com');
    await options.waitForSelector('[name=wechat]:checked');

    const address = 'https://mp.weixin.qq.com/s?__biz=MzA1&mid=2650000001&idx=1&sn=0123abcd';
    const page = await rig.visit(`${address}&uin=READER1&key=READER2&pass_ticket=READER3`);
    await until(async () => {
      expect((await storedArticles(rig)).at(-1)).toMatchObject({ site: 'wechat', title: NOTICE });
    });
    expect(sent()).not.toContain('READER');

    await rig.revoke(patterns[0]!);
    await rig.untilWatching('mp.weixin.qq.com', false);
    await until(() => options.$eval('[name=wechat]:not(:checked)', () => {}));
    await Promise.all([page.close(), options.close()]);
  });

  test('saves a page of any site once, when asked', async () => {
    const url = 'https://blog.example.com/2026/library.html';
    const page = await rig.visit(`${url}?utm_source=feed`);
    await rig.driver.clickToolbarButton(page);
    const popup = await rig.openPopup(page);
    expect(sent()).not.toContain(url);
    await press(popup, '[name=save]');
    await until(async () => expect(await storedAt(rig, url)).toMatchObject({ title: NOTICE }));
    await until(async () => expect(await textOf(popup, '.headline')).toBe(NOTICE));

    await page.goto('https://blog.example.com/2026/another.html');
    await expectOnlyTheNextArticle();
    await Promise.all([page.close(), popup.close()]);
  });

  test('follows a site whose list needs its scripts, and loads that in an inactive tab', async () => {
    const list = 'https://daily.example.org/';
    const links = ['图书馆延长周末开放时间', '老城区三条街巷完成改造', '夜间公交新增两条线路'].map(
      (title, index) => `<li><a href="/2026/1102/1000${index}.html">临汐市${title}</a></li>`,
    );
    Object.assign(rig.world.routes!, {
      'daily.example.org/': () =>
        plainPage('临汐日报', `<ul id="app" ${late(links.join(''))}></ul>`),
      'daily.example.org/2026/1102/10000.html': notice,
    });
    const page = await rig.visit(list);
    await rig.driver.clickToolbarButton(page);
    await rig.driver.allowHosts(['*://daily.example.org/*']);
    await press(await rig.openPopup(page), '[name=follow]');
    const follow = await rig.untilOpened('follow.html');
    await page.close();

    await click(follow, '[name=preview]');
    await click(follow, '[role=alert] button');
    await until(async () => expect(await textOf(follow, '.sample h3')).toBe(NOTICE));
    expect(await textsOf(follow, '.listed a')).toHaveLength(3);
    expect(sent()).not.toContain('daily.example.org');

    await click(follow, '[name=save]');
    await until(async () => {
      const stored = await storedAt(rig, `${list}2026/1102/10000.html`);
      expect(stored?.body).toContain('自助借还');
    });
    const { sources } = await rig.server.api(listSources, {});
    expect(sources.find(({ own }) => own)).toMatchObject({ own: { url: list, inTab: true } });
    await until(async () => expect((await rig.tabAddresses()).join()).not.toContain(list));
  });

  test('sends nothing from a private window', async () => {
    const [secret, ordinary] = [publish(rig, 'sina'), publish(rig, 'sina')];
    // Opened first, since Firefox puts a new tab in the window that is in front.
    const page = await rig.driver.browser.newPage();
    await rig.driver.openPrivateWindow(secret.url);
    await until(() =>
      expect(rig.portals.requests.map(({ url }) => url.href)).toContain(secret.url),
    );
    await page.goto(ordinary.url);
    await arrival(rig, ordinary);
    expect(sent()).not.toContain(secret.url);
  });
});
