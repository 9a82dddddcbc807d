import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { taskResult } from '../api/tasks';
import { BODY, NOW, page, replying, TITLE } from '../sites/fixtures/fixture';
import { SITES } from '../sites/registry';
import { CollectError, type Fetcher } from './fetcher';
import { runTask } from './run-task';

async function run(task, replies) {
  const fetch = typeof replies === 'function' ? replies : replying(replies);
  const fields = { id: 1, url: 'https://example.com/', ...task };
  return taskResult.parse(await runTask(fields, { fetch, now: () => NOW }));
}

const status = (code, headers) => new Response(null, { status: code, headers });
const landingOn = (url) => async (request) => ({ ...(await replying({ '': '' })(request)), url });
const HOT = { kind: 'list', site: 'netease', list: 'hot' };
const flow = (ptime, title = TITLE) => ({
  data: { list: [{ docid: 'KB12CD340001899O', title, ptime }] },
});

describe('a list fails by its cause', () => {
  test.each([
    ['login', status(401)],
    ['forbidden', status(403)],
    ['gone', status(404)],
    ['server-error', status(502)],
    ['empty', { data: { items: [] } }],
    ['format', { data: { items: [{ headline: TITLE }] } }],
    ['format', { data: { items: [{ title: TITLE, contentId: 'a-new-kind-of-id' }] } }],
    ['format', ''],
    ['captcha', '<title>安全验证</title><p>请完成安全验证，拖动滑块完成拼图</p>'],
    ['too-large', 'x'.repeat(11 * 1024 * 1024)],
  ])('%s (%#)', async (cause, reply) => {
    expect((await run(HOT, { '': reply })).failure.cause).toBe(cause);
  });

  test('and says where the form differs', async () => {
    const { failure } = await run(HOT, { '': { data: { items: [{ contentId: 'K' }] } } });
    expect(failure.message).toContain('data.items.0.title');
  });

  test.each([
    ['login', 'https://passport.163.com/?next=x'],
    ['captcha', 'https://wappass.baidu.com/static/a.html'],
  ])('%s after a redirect to %s', async (cause, url) => {
    expect((await run(HOT, landingOn(url))).failure.cause).toBe(cause);
  });

  test("network, or the fetcher's own", async () => {
    const throwing = (error) => () => Promise.reject(error);
    expect((await run(HOT, throwing(new TypeError('offline')))).failure.cause).toBe('network');
    expect((await run(HOT, throwing(new CollectError('timeout', '')))).failure.cause).toBe(
      'timeout',
    );
  });

  test('an expired login, though the first endpoint failed otherwise', async () => {
    const replies = { hotSearch: status(403), getIndex: { ok: -100 } };
    expect((await run({ ...HOT, site: 'weibo' }, replies)).failure.cause).toBe('login');
  });

  test.each(['90', 'Thu, 12 Mar 2026 09:01:30 GMT'])(
    'throttled until %s, asking once',
    async (wait) => {
      const fetch = vi.fn<Fetcher>(replying({ '': status(429, { 'retry-after': wait }) }));
      expect((await run(HOT, fetch)).failure).toMatchObject({
        cause: 'throttled',
        retryAfterSeconds: 90,
      });
      expect(fetch).toHaveBeenCalledOnce();
    },
  );
});

describe('a list', () => {
  const stale = {
    data: { items: [{ contentId: 'KB12CD350001899O', title: '旧闻', ptime: '2025-07-01 08:00' }] },
  };

  test('that is stale gives way to a fresh second endpoint', async () => {
    const { listed } = await run(HOT, { 'hot-list': stale, flow: flow('2026-03-12 10:30') });
    expect(listed).toMatchObject([{ title: TITLE }]);
  });

  test('that is stale everywhere is handed in with its age', async () => {
    const { survey } = await run(HOT, { 'hot-list': stale });
    expect(survey.newestItemAt).toEqual(new Date('2025-07-01T00:00Z'));
  });

  test('keeps a row whose title is too long and whose date is absurd', async () => {
    const { listed } = await run(HOT, { flow: flow('2999-01-01', `a${'😀'.repeat(900)}`) });
    expect(listed[0].title).toBe(`a${'😀'.repeat(499)}`);
    expect(listed[0].publishedAt).toBeUndefined();
  });

  test('without times changes its fingerprint only when its rows change', async () => {
    const fingerprintAt = async (HotValue) => {
      const board = { data: [{ ClusterIdStr: '1', Title: TITLE, HotValue }] };
      return (await run({ ...HOT, site: 'toutiao' }, { '': board })).survey.fingerprint;
    };
    expect(await fingerprintAt('5')).toBe(await fingerprintAt('5'));
    expect(await fingerprintAt('5')).not.toBe(await fingerprintAt('6'));
  });

  test('gives a result that the server accepts, whatever the reply', async () => {
    const tasks = SITES.flatMap(({ id, lists }) =>
      lists.map((list) => ({ ...HOT, site: id, list: list.id })),
    );
    const replies = fc.oneof(fc.json(), fc.string({ unit: 'binary' }));
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...tasks), replies, async (task, reply) => {
        expect((await run(task, { '': reply })).outcome).toBe('failed');
      }),
    );
  });
});

describe('a counter', () => {
  const SOHU = { kind: 'counter', url: 'https://www.sohu.com/a/900100200_120001' };

  test('that fails leaves its figure unknown and the others read', async () => {
    const { readings } = await run(SOHU, { '200/pv': '0', comments: status(500) });
    expect(readings).toEqual([{ url: SOHU.url, views: 0, observedAt: NOW }]);
  });

  test('does not take an empty reply for zero', async () => {
    expect((await run(SOHU, { '': '' })).failure.cause).toBe('format');
  });

  test('of closed comments gives no reading', async () => {
    const task = { kind: 'counter', url: 'https://news.ifeng.com/c/8zAbCdEfGh1' };
    const closed = 'var commentJsonVarStr___={"count":0,"allow_comment":0};';
    expect(await run(task, { '': closed })).toMatchObject({ outcome: 'done', readings: [] });
  });

  test("does not take another article's thread", async () => {
    const task = { kind: 'counter', url: 'https://www.163.com/dy/article/KB12CD340001899O.html' };
    expect((await run(task, { '': { docId: 'OTHER', tcount: 5 } })).failure.cause).toBe('format');
  });

  test("keeps a topic's total when its curve fails, and will ask for the curve again", async () => {
    const task = { kind: 'counter', url: 'https://s.weibo.com/weibo?q=%23a%23' };
    const result = await run(task, {
      detail: { data: { baseInfo: { count: { read: '1.5万' } } } },
    });
    expect(result.readings).toMatchObject([{ topicViews: 15_000 }]);
    expect(result.counterKeys).toBeUndefined();
  });
});

describe('an article', () => {
  const task = { kind: 'article', url: 'https://example.com/news/70001.html' };
  const part = (text, next) =>
    page(
      '',
      `<h1>${TITLE}</h1><div>2026-03-12 10:30 来源：云澜日报</div><article>${text}</article><a href="${next}">下一页</a>`,
    );
  const later = (number) =>
    `<p>${`这是第${number}页的内容，记者在现场看到，过桥的车辆排起了长队。`.repeat(3)}</p>`;
  const pages = {
    '70001.html': part(BODY + later(1), '70001_2.html'),
    '70001_2.html': part(later(2), '70001_3.html'),
    '70001_3.html': part(later(3), '70002.html'),
  };
  const pagesIn = ({ article }) => [...new Set(article.body.match(/\d(?=页)/g))];

  test('is joined from its pages, and stops before the next article', async () => {
    expect(pagesIn(await run(task, pages))).toEqual(['1', '2', '3']);
  });

  test('is kept without a page that is gone, but tried again for one that is down', async () => {
    expect(pagesIn(await run(task, { ...pages, '70001_3.html': status(404) }))).toEqual(['1', '2']);
    const down = await run(task, { ...pages, '70001_3.html': status(503) });
    expect(down.failure.cause).toBe('server-error');
  });

  test('is gone when it leads to the front page or says that it was deleted', async () => {
    expect((await run(task, landingOn('https://example.com/'))).failure.cause).toBe('gone');
    expect((await run(task, { '': '<p>该内容已被发布者删除</p>' })).failure.cause).toBe('gone');
  });
});
