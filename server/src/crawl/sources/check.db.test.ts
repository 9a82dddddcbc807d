import { SITES } from '@newsvane/shared/sites/registry';
import { DAY } from '@newsvane/shared/values/time';
import { eq } from 'drizzle-orm';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { json } from '../../../../test/portals/http';
import { inventedWorld } from '../../../../test/portals/news/invented';
import { rss } from '../../../../test/portals/own-site';
import { startPortals, type RunningPortals } from '../../../../test/portals/proxy';
import { newsvane } from '../../../../test/support/cli';
import { openTestContext, type TestContext } from '../../../../test/support/server';
import { articles } from '../../articles/tables';
import { addOwnSource } from './own';
import { readSources } from './sources';
import { sources } from './tables';

const old = {
  url: 'https://example.com/1',
  title: '旧闻',
  publishedAt: new Date(Date.now() - 9 * DAY),
};
const world = {
  ...inventedWorld(),
  loginOnly: ['https://feed.mix.sina.com.cn/'],
  broken: ['https://gw.m.163.com/'],
  routes: {
    'example.com/secret-path': () => rss([old]),
    'example.com/empty': () => rss([]),
    'www.toutiao.com/hot-event/hot-board/': () => json({ data: 'redesigned' }),
  },
};

let portals: RunningPortals;
let context: TestContext;
beforeAll(async () => {
  portals = await startPortals(world);
  context = await openTestContext({
    NEWSVANE_COLLECT: 'on',
    NEWSVANE_PROXIES: portals.url,
    NODE_EXTRA_CA_CERTS: portals.certificateFile,
    LC_ALL: 'en_US.UTF-8',
  });
});
afterAll(() => Promise.all([portals.close(), context.close()]));

test('the check tries every source, and gives each trouble its reason and remedy', async () => {
  const { db, env } = context;
  const stale = await addOwnSource(db, {
    url: 'https://example.com/secret-path?key=secret',
    name: 'secret',
  });
  const empty = await addOwnSource(db, { url: 'https://example.com/empty' });
  await readSources(db);
  const expired = {
    failureCause: 'login',
    failureMessage: 'See https://weibo.com/?secret',
  } as const;
  await db.update(sources).set(expired).where(eq(sources.list, 'entertainment'));

  const { stdout, exitCode } = await newsvane(['sources', 'check'], { env });
  expect(exitCode).toBe(0);
  for (const site of SITES) {
    for (const list of site.lists) expect(stdout).toContain(` ${site.id}/${list.id}`);
  }
  for (const line of [
    /^failed +toutiao\/hot\n.+format has changed\n +\[format\].+ at data.+\n +→ Update/m,
    /^failed +sina\/latest\n +A login is needed\n.+\n +→ Sign in/m,
    /^browser +weibo\/entertainment\n +A login is needed\n/m,
    new RegExp(`^failed +example.com/own-${empty.id}\n +The list was empty\n.+\n +→ Open`, 'm'),
    new RegExp(`^stale +example.com/own-${stale.id} +1 item .+\n.+nothing new.+\n +→ `, 'm'),
    /^ok +netease\/latest .+\n +Its first endpoint failed.+\[server-error\]/m,
    /^ok +sohu\/article$/m,
    /^ok +sohu\/counter$/m,
    /^ok +weibo\/counter$/m,
  ]) {
    expect(stdout).toMatch(line);
  }
  expect(stdout).not.toContain('secret');
  expect(await db.$count(articles)).toBe(0);
});

test('a site that has no source is named', async () => {
  expect(await newsvane(['sources', 'check', 'wiebo'], { env: context.env })).toMatchObject({
    exitCode: 1,
    stderr: 'newsvane: No source is on "wiebo".\n',
  });
});
