import { listBrowsers, revokeBrowser } from '@newsvane/shared/api/browsers';
import { enableSites, listSources, runSource, updateSource } from '@newsvane/shared/api/sources';
import { listStories } from '@newsvane/shared/api/stories';
import { watchInput } from '@newsvane/shared/api/watches';
import { DAY } from '@newsvane/shared/values/time';
import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { credentials } from '../../server/src/accounts/tables';
import { createUser } from '../../server/src/accounts/users';
import { isWaiting, makeDue } from '../../server/src/crawl/queue/enqueue';
import { addWatch } from '../../server/src/watches/save';
import { addressOf } from '../portals/answer';
import { fourReports } from '../portals/news/invented';
import { LOGIN_COOKIE, loginPageFor } from '../portals/sites/accounts';
import { PORTAL_IDS } from '../portals/world';
import { storedArticles } from './support/news';
import { click, fill, press, textOf, textsOf, until } from './support/pages';
import { inEachBrowser } from './support/rig';

const MEMBERS_LIST = 'https://news.163.com/special/cm_guonei/';

inEachBrowser('from pairing to the trend', (rig) => {
  const [ifeng, netease, sina, sohu] = fourReports();
  const reports = [ifeng!, netease!, sina!, sohu!];
  ifeng!.counts = { comments: 100, participants: 1000 };
  netease!.counts = { comments: 200, participants: 2000, likes: 20, views: 30_000 };
  sina!.counts = { comments: 300, participants: 3000 };
  sohu!.counts = { comments: 400, views: 8000, likes: 40 };
  sina!.gbk = true;
  rig.world.articles.push(...reports);
  rig.world.loginOnly = [MEMBERS_LIST];

  const stories = async () => (await rig.server.api(listStories, { query: {} })).stories;
  const membersSource = async () => {
    const { sources } = await rig.server.api(listSources, {});
    return sources.find(({ site, list }) => site === 'netease' && list === 'china')!;
  };

  test('collects the four portals once paired, and merges their reports', async () => {
    await rig.server.api(enableSites, { body: { sites: [...PORTAL_IDS] } });
    await rig.pair();

    await until(async () => {
      expect(await stories()).toMatchObject([
        {
          articleCount: 4,
          totals: { comments: 1000, participants: 6000, views: 38_000, likes: 60 },
        },
      ]);
      const stored = await storedArticles(rig);
      for (const report of reports) {
        expect(stored.find(({ url }) => url === addressOf(report))).toMatchObject({
          title: report.title,
          body: report.paragraphs.join('\n'),
        });
      }
    });
  });

  test("sets a Referer on its own requests, and not on a page's", async () => {
    const counter = rig.portals.requests.find(({ url }) => url.host === 'comment.api.163.com')!;
    expect(counter).toMatchObject({ status: 200, referer: addressOf(netease!) });

    const page = await rig.visit(counter.url.href);
    const last = rig.portals.requests.findLast(({ url }) => url.href === counter.url.href);
    expect(last).toMatchObject({ status: 403, referer: undefined });
    await page.close();
  });

  test('reads a list that needs a login only with the cookie of one', async () => {
    const params = { id: (await membersSource()).id };
    await rig.server.api(updateSource, { params, body: { enabled: true } });
    await until(async () => {
      await rig.ringAlarm();
      expect((await membersSource()).failure).not.toBeNull();
    });
    expect((await membersSource()).failure!.cause).toBe('login');

    await (await rig.visit(loginPageFor(MEMBERS_LIST))).close();
    await rig.server.api(runSource, { params });
    await until(async () => {
      await rig.ringAlarm();
      expect(await membersSource()).toMatchObject({ state: 'ok', itemCount: 1 });
    });
    const last = rig.portals.requests.findLast(({ url }) => url.href.startsWith(MEMBERS_LIST));
    expect(last!.cookie).toContain(LOGIN_COOKIE);
    expect(JSON.stringify(rig.relay.requests)).not.toContain(LOGIN_COOKIE);
  });

  test('wakes on its own alarm and reads the counters that have grown', async () => {
    await rig.driver.stopBackground();
    ifeng!.counts = { comments: 150, participants: 1500 };
    netease!.counts = { comments: 260, participants: 2600, likes: 25, views: 41_000 };
    sina!.counts = { comments: 370, participants: 3700 };
    sohu!.counts = { comments: 480, views: 9500, likes: 55 };
    await makeDue(rig.server.db, isWaiting, new Date());

    const totals = { comments: 1260, participants: 7800, views: 50_500, likes: 80 };
    await until(async () => expect(await stories()).toMatchObject([{ articleCount: 4, totals }]));
  });

  test("shows the sums, the trend and the story's articles in the popup", async () => {
    const [story] = await stories();
    const popup = await rig.openPopup();
    for (const period of ['week', 'month', 'day']) {
      await click(popup, `[value=${period}]`);
      await until(async () => {
        expect(await textOf(popup, 'footer')).toContain('Updated just now');
        expect(await textsOf(popup, '.ranking .title')).toEqual([story!.title]);
      });
    }
    expect(await textOf(popup, '.ranking .facts')).toMatch(/4 outlets.*Views 50.5K.*Comments 1.3K/);
    expect(await popup.$('.ranking .sparkline .line')).not.toBeNull();

    await click(popup, '.ranking button');
    await popup.waitForSelector('.articles');
    await until(() => {
      const asked = rig.relay.requests.findLast(({ path }) => path.includes('/trend'))!;
      const { from, to } = Object.fromEntries(new URL(asked.path, rig.relay.url).searchParams);
      expect(Date.parse(to!) - Date.parse(from!)).toBe(DAY);
    });
    const sums = await popup.$$eval('.total', (all) => all.map((one) => one.getAttribute('title')));
    expect(sums).toEqual(['50,500', '1,260', '7,800', '80']);
    expect(await textOf(popup, '.totals .views .coverage')).toBe('in 2 of 4');
    expect((await textsOf(popup, '.articles a')).sort()).toEqual(
      reports.map(({ title }) => title).sort(),
    );
    await until(async () => {
      const colours = await popup.$eval('canvas', (canvas) => {
        const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
        return new Set(new Uint32Array(data.buffer)).size;
      });
      expect(colours).toBeGreaterThan(20);
    });
    await popup.close();
  });

  test("leads with the page's story and who else reported it", async () => {
    const page = await rig.visit(`${addressOf(netease!)}?spss=tracker`);
    const popup = await rig.openPopup(page);
    await until(async () => {
      expect(await textOf(popup, '.this-page')).toContain('Also reported by 3 outlets');
    });
    expect((await textsOf(popup, '.reports a')).sort()).toEqual(
      [ifeng!.title, sina!.title, sohu!.title].sort(),
    );
    expect(JSON.stringify(rig.relay.requests)).not.toContain('tracker');
    await Promise.all([popup.close(), page.close()]);
  });

  test('searches from the popup, but not while an input method is composing', async () => {
    const popup = await rig.openPopup();
    await popup.$eval('[type=search]', (box) => box.dispatchEvent(new Event('compositionstart')));
    await fill(popup, '[type=search]', 'daqiao');
    expect(await popup.$('.results')).toBeNull();
    await fill(popup, '[type=search]', '大桥');
    await popup.$eval('[type=search]', (box) => box.dispatchEvent(new Event('compositionend')));
    await until(async () => expect(await textOf(popup, '.results')).toContain('4 articles found'));
    expect(await textsOf(popup, '.results mark')).toContain('大桥');
    expect(JSON.stringify(rig.relay.requests)).not.toContain('daqiao');
    await popup.close();
  });

  test('paints from its cache without the server, and says that it is stale', async () => {
    rig.relay.line = 'down';
    const popup = await rig.openPopup();
    expect(await textsOf(popup, '.ranking .title')).toHaveLength(1);
    await until(async () => {
      expect(await textOf(popup, '[role=alert]')).toMatch(/cannot be reached.*the data of/);
    });

    rig.relay.line = 'up';
    await press(popup, '[role=alert] button');
    await until(async () => expect(await textOf(popup, '[role=alert]')).toBe(''));
    await popup.close();
  });

  test("searches for its user's brand, notifies, and counts it as unread in the popup", async () => {
    const { db } = rig.server;
    const user = await createUser(db, {
      name: 'lin',
      password: 'a long password',
      role: 'analyst',
    });
    await db.update(credentials).set({ userId: user.id }).where(eq(credentials.kind, 'browser'));
    const title = '栖霞乳业鲜奶被投诉有异味';
    const paragraphs = [
      '栖霞乳业生产的一批巴氏鲜奶被多名消费者投诉有异味，市场监管局已经抽样送检，结果将在一周内公布。',
      '公司表示，涉事批次共一万两千瓶，已通知全部门店暂停销售，消费者可以凭小票退款。',
    ];
    rig.world.articles.push({ ...sina!, serial: 900, title, paragraphs, unlisted: true });
    const watch = {
      name: '栖霞',
      query: '栖霞乳业',
      searchSites: ['sina'],
      channels: [{ type: 'browser' }],
    };
    const notifications = await rig.watchNotifications();
    await addWatch(db, `user:${user.id}`, watchInput.parse(watch));
    await until(async () => {
      await rig.ringAlarm();
      expect(await notifications()).toEqual([expect.stringMatching(/^\/stories\/\d+#/)]);
    });

    const popup = await rig.openPopup();
    await until(async () => expect(await textsOf(popup, '.names .tag')).toEqual(['1']));
    await click(popup, '.names button');
    await until(async () => {
      expect(await textsOf(popup, '.watched .unread')).toEqual([title]);
      expect(await textsOf(popup, '.names .tag')).toEqual([]);
    });
    await popup.close();
  });

  test('shows a problem once the server unpairs it', async () => {
    const { browsers } = await rig.server.api(listBrowsers, {});
    await rig.server.api(revokeBrowser, { params: { id: browsers[0]!.id } });
    await rig.ringAlarm();
    await until(async () => expect(await rig.badge()).toBe('!'));
    const popup = await rig.openPopup();
    await until(async () => expect(await textOf(popup, '[role=alert]')).toContain('Pair again'));
  });
});
