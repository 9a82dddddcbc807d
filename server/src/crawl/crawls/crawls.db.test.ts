import { setTimeout as sleep } from 'node:timers/promises';
import { pathOf } from '@newsvane/shared/api/client';
import * as api from '@newsvane/shared/api/crawls';
import { getMonitor, listTasks, resumeHost, retryTasks } from '@newsvane/shared/api/monitor';
import { eq } from 'drizzle-orm';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { WARCParser } from 'warcio';
import {
  articlePage,
  listPage,
  startSite,
  type PageLink,
  type SiteHandler,
} from '../../../../test/crawl/site';
import { startTestServer, type TestServer } from '../../../../test/support/server';
import { deleteArticles } from '../../articles/remove';
import { articles, articleTexts } from '../../articles/tables';
import { tasks } from '../queue/tables';
import { crawls } from './tables';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer({ NEWSVANE_COLLECT: 'on', NEWSVANE_ALLOW_PRIVATE: '127.0.0.1' });
});
afterAll(() => server.close());

const PATIENTLY = { timeout: 60_000, interval: 100 };
const range = (count: number) => Array.from({ length: count }, (_, index) => index);
const news = (name: string, links: string[] = []) =>
  articlePage({ title: `云岚市第${name.replace(/\W/g, '')}号工程今天开工`, links });

async function site(handler: SiteHandler) {
  const started = await startSite(handler);
  onTestFinished(started.close);
  return started;
}

async function start(url: string, settings: object = {}) {
  const body = { startUrls: [url], delayMs: 0, ...settings };
  return (await server.api(api.startCrawl, { body })).id;
}

function until(id: number, isReached = (crawl: api.Crawl) => crawl.state === 'done') {
  return vi.waitUntil(async () => {
    const crawl = await server.api(api.getCrawl, { params: { id } });
    return isReached(crawl) && crawl;
  }, PATIENTLY);
}

const crawl = async (url: string, settings?: object) => until(await start(url, settings));
const pagesOf = async (id: number) =>
  (await server.api(api.listCrawledPages, { params: { id }, query: {} })).pages;
const download = (path: string) =>
  fetch(server.url + path, { headers: { authorization: `Bearer ${server.token}` } });

test('links are followed to the depth, each address once, and a copy is kept once', async () => {
  const elsewhere = await site(() => news('x'));
  const pages: Record<string, string> = {
    '/robots.txt': 'User-agent: *\nDisallow: /private',
    '/': listPage(
      [
        'a',
        'a#top',
        'a?utm_source=x',
        '../list/',
        '/moved',
        '/private',
        '/missing',
        '/photo.jpg',
      ].concat('javascript:void(0)', 'mailto:desk@yunlan.example', elsewhere.url),
      '<base href="/news/">',
    ),
    '/news/a': news('a', ['/', 'b']),
    '/list/': listPage(['/print/a', '/news/b']),
    '/print/a': news('a'),
    '/news/b': news('b', ['/too-deep']),
  };
  const { url, paths } = await site((path, response) =>
    path === '/moved' ? response.writeHead(301, { location: '/news/a' }).end() : pages[path],
  );
  const { id, report } = await crawl(url);

  expect(paths().sort()).toEqual(
    ['/', '/list/', '/missing', '/moved', '/news/a', '/news/b', '/print/a'].sort(),
  );
  expect(elsewhere.requests).toEqual([]);
  expect(report).toMatchObject({
    fetched: 6,
    outcomes: { kept: 2, duplicate: 1, 'not-article': 2, redirected: 1, failed: 2 },
  });
  expect(report.failures.map(({ cause }) => cause).sort()).toEqual(['gone', 'robots']);
  const index = await download(pathOf(api.downloadCrawlIndex, { params: { id } }));
  expect(await index.text()).toContain(`${url}/print/a,云岚市第a号工程今天开工,duplicate,2,`);
});

test('an article on several pages is kept whole, and each of them is fetched once', async () => {
  const text = (page: number) =>
    `这是报道的第${page}部分，${'记者在现场了解到工程进展顺利，'.repeat(5)}完。`;
  const address = (page: number) => `/news/8001${page > 1 ? `_${page}` : ''}.html`;
  const { url, paths } = await site((path) => {
    if (path === '/') return listPage([address(1), '/list']);
    if (path === '/list') return listPage([address(3)]);
    const page = [1, 2, 3].find((each) => address(each) === path);
    if (!page) return undefined;
    const links: PageLink[] = page < 3 ? [[address(page + 1), '下一页']] : [];
    return articlePage({ title: '云岚市地铁三号线建设纪实', paragraphs: [text(page)], links });
  });
  const { id, report } = await crawl(url);
  expect(paths().sort()).toEqual(['/', '/list', ...[1, 2, 3].map(address)]);
  expect(report).toMatchObject({ fetched: 3, unvisited: 0, outcomes: { kept: 1 } });
  const { articleId } = (await pagesOf(id)).find(({ outcome }) => outcome === 'kept')!;
  const isIts = eq(articleTexts.articleId, articleId!);
  const [stored] = await server.db.select().from(articleTexts).where(isIts);
  expect(stored?.body).toBe([1, 2, 3].map(text).join('\n'));
});

test('a page that is found nearer the start after it was read leads further, unfetched', async () => {
  const pages: Record<string, string> = {
    '/': listPage(['/far', '/late']),
    '/far': listPage(['/further']),
    '/further': listPage(['/moved', '/edge']),
    '/late': listPage(['/moved', '/edge']),
    '/edge': news('edge', ['/beyond-edge']),
    '/target': news('target', ['/beyond-target']),
    '/beyond-edge': news('beyond', ['/too-deep']),
  };
  const { url, paths } = await site((path, response) => {
    if (path === '/moved') return response.writeHead(301, { location: '/target' }).end();
    const isEarly = path === '/late' && !paths().includes('/target');
    return isEarly ? response.writeHead(502).end() : pages[path];
  });
  const { id } = await crawl(url, { depth: 3 });

  const once = paths().filter((path) => path !== '/late');
  const expected = ['/', '/far', '/further', '/moved', '/edge', '/target'];
  expect(once.sort()).toEqual([...expected, '/beyond-edge', '/beyond-target'].sort());
  const depthOf = new Map((await pagesOf(id)).map((page) => [page.url, page.depth]));
  expect(depthOf.get(`${url}/target`)).toBe(2);
  expect(depthOf.get(`${url}/beyond-target`)).toBe(3);
});

test('a page that was found nearer just before a crash leads further after the restart', async () => {
  const pages: Record<string, string> = {
    '/': listPage(['/far']),
    '/far': listPage(['/further']),
    '/further': listPage(['/edge']),
    '/edge': listPage(['/beyond']),
    '/beyond': listPage(['/too-deep']),
  };
  const { url, paths } = await site((path) => pages[path]);
  const { id } = await crawl(url, { depth: 3 });
  expect(paths()).not.toContain('/beyond');

  // The shorter way is in the queue, and the page's links have not been queued from there.
  const isFurther = eq(tasks.url, `${url}/further`);
  await server.db.update(tasks).set({ depth: 1 }).where(isFurther);
  await server.db
    .update(crawls)
    .set({ state: 'running', finishedAt: null })
    .where(eq(crawls.id, id));
  await until(id);

  expect(paths()).toEqual(Object.keys(pages));
  const depthOf = new Map((await pagesOf(id)).map((page) => [page.url, page.depth]));
  expect(paths().map((path) => depthOf.get(url + path))).toEqual([0, 1, 1, 2, 3]);
});

test('a query on a GBK page is sent in GBK, and patterns see its Chinese', async () => {
  const html =
    '<meta charset="gbk"><a href="/s?q=\xd0\xc2\xce\xc5">1</a><a href="/s?q=\xb9\xe3\xb8\xe6">2</a>';
  const { url, paths } = await site((path, response) =>
    path === '/' ? response.end(Buffer.from(html, 'latin1')) : undefined,
  );
  await crawl(url, { exclude: ['广告'] });
  expect(paths()).toEqual(['/', '/s?q=%D0%C2%CE%C5']);
});

test('a passing fault is tried again, no sooner than the site asks; a lasting one is not', async () => {
  const { url, requests, paths } = await site((path, response) => {
    const isFirst = requests.filter((request) => request.path === path).length === 1;
    if (path === '/') return listPage(['/busy', '/broken', '/gone', '/loop']);
    if (path === '/busy' && isFirst) return response.writeHead(429, { 'retry-after': '2' }).end();
    if (path === '/broken' && isFirst) return response.writeHead(502).end();
    if (path === '/gone' && isFirst) return response.writeHead(410).end();
    if (path === '/loop') return response.writeHead(302, { location: '/pool' }).end();
    if (path === '/pool') return response.writeHead(302, { location: '/loop' }).end();
    return path === '/robots.txt' ? undefined : news(path);
  });
  const { id, report } = await crawl(url);
  const [refused, accepted] = requests.filter(({ path }) => path === '/busy');
  expect(accepted!.at - refused!.at).toBeGreaterThanOrEqual(2000);
  expect(paths().filter((path) => path === '/gone')).toHaveLength(1);
  expect(report.outcomes.kept).toBe(2);
  expect(report.failures.map(({ cause }) => cause).sort()).toEqual(['gone', 'redirect']);

  const body = { crawlId: id, cause: 'gone' } as const;
  const failed = await server.api(listTasks, { query: { ...body, state: 'failed' } });
  expect(failed).toMatchObject({ total: 1, tasks: [{ url: `${url}/gone`, kind: 'page' }] });
  expect(await server.api(retryTasks, { body })).toEqual({ count: 1 });
  expect((await until(id)).report.outcomes).toMatchObject({ kept: 3, failed: 1 });
});

test('Crawl-delay sets the pace, and the page limit is exact', async () => {
  const { url, requests } = await site((path) =>
    path === '/robots.txt'
      ? 'User-agent: *\nCrawl-delay: 0.3'
      : news(
          path,
          range(9).map((index) => `/${index}`),
        ),
  );
  const { report } = await crawl(url, { maxPages: 5 });
  expect(report).toMatchObject({ fetched: 5, unvisited: 5 });
  expect(requests).toHaveLength(6);
  expect(requests[5]!.at - requests[0]!.at).toBeGreaterThan(4 * 300);
});

test('an endless calendar and a growing parameter end', async () => {
  const { url, paths } = await site((path) => {
    const day = Number(/day=(\d+)/.exec(path)?.[1] ?? 0);
    return listPage(path.startsWith('/q') ? [`${path}x`] : [`/agenda?day=${day + 1}`, '/q?s=x']);
  });
  await crawl(url, { depth: 1000 });
  expect(paths().length).toBeLessThan(100);
});

test('with a topic, the best link goes next and other pages are not kept', async () => {
  const titles = [
    '云岚市图书馆延长开放时间',
    '青川大桥今天上午正式通车',
    '云岚市举办春季马拉松比赛',
  ];
  const { url, paths } = await site((path) => {
    if (path === '/') return listPage(titles.map((title, index) => [`/${index}`, title]));
    const title = titles[Number(path.slice(1))];
    return title && articlePage({ title });
  });
  const { id, report } = await crawl(url, { topic: '青川大桥', concurrency: 1 });
  expect(paths()).toEqual(['/', '/1', '/0', '/2']);
  expect(report.outcomes).toMatchObject({ kept: 1, 'off-topic': 2 });
  const again = await server.api(api.extractAgain, { body: { crawlId: id } });
  expect(again).toEqual({ pages: 4, articles: 1, after: null });
});

test('a slow host holds up no other, and a crawl can be paused and cancelled', async () => {
  const many = range(30).map((index) => `/${index}`);
  let isHeld = true;
  const slow = await site(async (path) => {
    if (many.includes(path)) await vi.waitUntil(() => !isHeld, PATIENTLY);
    return listPage(many);
  });
  const quick = await site(async (path) => {
    if (path === '/') await vi.waitUntil(() => slow.paths().length > 1, PATIENTLY);
    return news(path, many);
  });
  const id = await start(slow.url, { startUrls: [slow.url, quick.url] });
  await until(id, ({ report }) => report.fetched === 32);
  const { leases } = await server.api(getMonitor, {});
  expect(leases).toMatchObject([{ host: slow.host, collector: { kind: 'crawl', crawlId: id } }]);

  await server.api(api.updateCrawl, { params: { id }, body: { state: 'paused' } });
  await sleep(1000);
  isHeld = false;
  await vi.waitUntil(
    async () => (await server.api(getMonitor, {})).queues.running === 0,
    PATIENTLY,
  );
  expect(slow.paths().length).toBeLessThan(20);

  const ended = await server.api(api.updateCrawl, { params: { id }, body: { state: 'cancelled' } });
  expect(ended.report.fetched + ended.report.unvisited).toBe(62);
  await server.api(api.deleteCrawl, { params: { id } });
  await expect(server.api(api.getCrawl, { params: { id } })).rejects.toThrow('There is no crawl');
});

test('repeated refusals pause the host and say why, until it is resumed', async () => {
  let isShut = true;
  const { url, host, paths } = await site((path, response) => {
    if (path === '/') return listPage(range(12).map((index) => `/${index}`));
    return isShut ? response.writeHead(403).end() : news(path);
  });
  const id = await start(url, { concurrency: 1 });
  const { report } = await until(id, (crawl) => crawl.report.pausedHosts.length > 0);
  expect(report.pausedHosts).toMatchObject([{ host, reason: { cause: 'forbidden' } }]);
  expect(paths()).toHaveLength(1 + 5);
  const monitor = await server.api(getMonitor, {});
  expect(monitor.hosts[0]).toMatchObject({ host, state: 'paused', waiting: 7 });
  expect(monitor.pagesPerMinute.at(-1)).toBeGreaterThan(0);

  isShut = false;
  await server.api(resumeHost, { body: { host } });
  expect((await until(id)).report.fetched).toBe(13);
});

test('a captcha pauses the host', async () => {
  const { url, host } = await site((path, response) =>
    path.startsWith('/news')
      ? response.writeHead(302, { location: '/captcha/check' }).end()
      : listPage(['/news/1', '/news/2']),
  );
  const id = await start(url, { delayMs: 500 });
  const { report } = await until(id, (crawl) => crawl.report.outcomes.failed > 0);
  expect(report.failures).toMatchObject([{ cause: 'captcha' }]);
  await vi.waitFor(async () => {
    const { hosts } = await server.api(getMonitor, {});
    expect(hosts[0]).toMatchObject({ host, pause: { reason: { cause: 'captcha' } } });
  }, PATIENTLY);
});

test('a schedule runs again, and asks only for what has changed', async () => {
  const statuses: number[] = [];
  const { url } = await site((path, response, { headers }) => {
    if (path === '/robots.txt') return undefined;
    response.on('finish', () => statuses.push(response.statusCode)).setHeader('etag', '"1"');
    if (headers['if-none-match'] === '"1"') return response.writeHead(304).end();
    return path === '/' ? listPage(['/a']) : news(path);
  });
  const schedule = { kind: 'interval', minutes: 60 };
  const { id } = await crawl(url, { schedule });
  await server.db.update(crawls).set({ nextRunAt: new Date() }).where(eq(crawls.id, id));
  await until(id, (first) => first.schedule === null);

  expect(await until(id + 1)).toMatchObject({ schedule, report: { outcomes: { kept: 1 } } });
  expect(statuses).toEqual([200, 200, 304, 304]);
  const [first, second] = await Promise.all([pagesOf(id), pagesOf(id + 1)]);
  expect(second.map(({ archiveId }) => archiveId)).toEqual(first.map(({ archiveId }) => archiveId));
});

test('an archived page is shown inert, exported, extracted again, and deleted with its article', async () => {
  const html = `${news('w')}<link rel=preconnect href=//yunlan.example>`;
  const { url } = await site((path) => (path === '/w' ? html : undefined));
  const { id } = await crawl(`${url}/w`);
  const query = { crawlId: id };
  const { pages } = await server.api(api.listArchivedPages, { query });
  expect(pages).toMatchObject([{ ip: '127.0.0.1', status: 200, length: Buffer.byteLength(html) }]);
  const { id: pageId, articleId } = pages[0]!;

  const view = await download(pathOf(api.viewArchivedPage, { params: { id: pageId } }));
  expect(view.headers.get('content-security-policy')).toMatch(/^sandbox; default-src 'none'/);
  expect(await view.text()).toBe(html.replace('<link', '<wbr'));

  const warc = await download(pathOf(api.downloadWarc, { query }));
  const records = [];
  for await (const record of new WARCParser([new Uint8Array(await warc.arrayBuffer())])) {
    const { warcType, warcTargetURI, httpHeaders } = record;
    records.push([warcType, warcTargetURI, httpHeaders?.statusCode, await record.contentText()]);
  }
  expect(records).toMatchObject([{ 0: 'warcinfo' }, ['response', `${url}/w`, 200, html]]);

  // As an older extractor might have left it.
  const isIts = eq(articleTexts.articleId, articleId!);
  await server.db.update(articleTexts).set({ body: '首页' }).where(isIts);
  const contentDigest = Buffer.alloc(16);
  await server.db.update(articles).set({ contentDigest }).where(eq(articles.id, articleId!));
  await server.api(api.extractAgain, { body: query });
  expect((await server.db.select().from(articleTexts).where(isIts))[0]?.body).toMatch(/^记者从/);

  await deleteArticles(server.db, [articleId!]);
  expect((await server.api(api.listArchivedPages, { query })).total).toBe(0);
});
