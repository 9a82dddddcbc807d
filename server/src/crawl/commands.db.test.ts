import { setTimeout as sleep } from 'node:timers/promises';
import { eq, isNotNull } from 'drizzle-orm';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startCommand } from '../../../test/crawl/process';
import { articlePage, listPage, startSite } from '../../../test/crawl/site';
import { fourReports } from '../../../test/portals/news/invented';
import { startPortals } from '../../../test/portals/proxy';
import { newsvane } from '../../../test/support/cli';
import { openTestContext } from '../../../test/support/server';
import { articles, readings } from '../articles/tables';
import { countPending } from '../work/pending';
import { archivedPages } from './archive/tables';
import { crawledPages } from './crawls/tables';
import { describeSources, enableRecommended } from './sources/sources';

const PATIENTLY = { timeout: 80_000, interval: 200 };

async function open(variables: NodeJS.ProcessEnv = {}) {
  const context = await openTestContext(variables);
  onTestFinished(context.close);
  return context;
}

test('after kill -9, the same command goes on where the crawl was', async () => {
  const { db, env } = await open({ NEWSVANE_ALLOW_PRIVATE: '127.0.0.1' });
  let isHeld = true;
  const site = await startSite(async (path) => {
    const number = Number(path.slice(1));
    if (number > 5) await vi.waitUntil(() => !isHeld, PATIENTLY);
    if (path === '/') return listPage(['/1', '/2', '/3', '/4', '/5']);
    return articlePage({ title: `云岚市第${number}号工程今天开工`, links: [`/${number + 5}`] });
  });
  onTestFinished(site.close);

  const args = ['crawl', site.url, '--delay', '0'];
  const first = startCommand(args, env);
  await vi.waitUntil(async () => (await db.$count(crawledPages)) === 6, PATIENTLY);
  await vi.waitUntil(() => site.paths().includes('/6'), PATIENTLY);
  await first.stop('SIGKILL');
  await sleep(100);
  isHeld = false;
  site.requests.length = 0;

  const { stdout, stderr, exitCode } = await newsvane(args, { env });
  expect([exitCode, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/^Crawl 1: done .*\nFetched +11\nKept +10\n/);
  expect(site.paths().sort()).toEqual(['/10', '/6', '/7', '/8', '/9']);
  expect(await countPending(db)).toEqual({ pending: 0, setAside: 0 });
});

test('a private start address and a bad option each fail with one clear line', async () => {
  const { env } = await open();
  const site = await startSite(() => listPage([]));
  onTestFinished(site.close);
  const refused = await newsvane(['crawl', site.url], { env });
  expect(refused).toMatchObject({
    exitCode: 1,
    stdout: '',
    stderr: expect.stringMatching(/^newsvane: 127.0.0.1 is a private .*ALLOW_PRIVATE.*\n$/),
  });
  expect(site.requests).toEqual([]);

  const bad = await newsvane(['crawl', site.url, '--concurrency', '0'], { env });
  expect(bad).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(/^newsvane: concurrency/),
  });
});

test('with no browser, the server collects by itself and leaves what needs a login', async () => {
  const portals = await startPortals({
    articles: fourReports(),
    loginOnly: ['https://top.news.sina.com.cn/'],
  });
  onTestFinished(() => portals.close());
  const { db, env } = await open({
    NEWSVANE_COLLECT: 'on',
    NEWSVANE_PROXIES: portals.url,
    NODE_EXTRA_CA_CERTS: portals.certificateFile,
  });
  await enableRecommended(db, ['netease', 'sina']);
  const server = startCommand(['serve'], env);
  onTestFinished(() => server.stop('SIGINT'));

  await vi.waitFor(async () => {
    const counted = await db
      .selectDistinct({ site: articles.site, hasBody: articles.hasBody })
      .from(readings)
      .innerJoin(articles, eq(articles.id, readings.articleId))
      .innerJoin(archivedPages, eq(archivedPages.articleId, articles.id))
      .where(isNotNull(readings.comments))
      .orderBy(articles.site);
    expect(counted).toEqual(['netease', 'sina'].map((site) => ({ site, hasBody: true })));
    const waiting = (await describeSources(db)).filter((source) => source.waitingForBrowser);
    expect(waiting).toMatchObject([{ site: 'sina', failure: { cause: 'login' } }]);
  }, PATIENTLY);
  expect(portals.requests.filter(({ cookie }) => cookie)).toEqual([]);
});
