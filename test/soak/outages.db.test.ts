import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { Load } from './support/load';
import { startRelay, type Link } from './support/relay';
import { sharedDatabase } from './support/rig';
import { isFull, patiently, report } from './support/scale';
import { ServerProcess } from './support/server-process';
import { expectNothingLost } from './support/verify';

const AWAY_MS = isFull ? 60_000 : 700;
// Silence takes a quarter of a minute to tell from slowness.
const LINKS: Link[] = isFull ? ['gone', 'silent'] : ['gone'];

test('while the database is away or cannot write it is 503, and then all goes on', async () => {
  const { db, env, token } = await sharedDatabase();
  const relay = await startRelay(env.DATABASE_URL!);
  const server = await ServerProcess.start({ ...env, DATABASE_URL: relay.url });
  const load = new Load({ urls: [server.url], token, restMs: isFull ? 400 : 50 });
  const untilRefused = (before = load.outages) =>
    vi.waitUntil(() => load.outages > before, patiently);

  for (const link of LINKS) {
    await load.untilProgress();
    relay.set(link);
    const wentAt = Date.now();
    const away = sleep(AWAY_MS);
    await untilRefused();
    const refusedAfterMs = Date.now() - wentAt;
    expect((await fetch(`${server.url}/healthz`)).status).toBe(503);
    await away;

    relay.set('up');
    const backAt = Date.now();
    await load.untilProgress(1);
    report(link, { refusedAfterMs, recoveredAfterMs: Date.now() - backAt });
  }

  // The error of a full disk, first for analysis alone, which must set nothing aside for it.
  const full = "SIGNAL SQLSTATE 'HY000' SET MYSQL_ERRNO = 1114, MESSAGE_TEXT = 'The table is full'";
  for (const table of ['story_articles', 'readings']) {
    await load.untilProgress();
    await db.$client.query(
      `CREATE TRIGGER full_${table} BEFORE INSERT ON ${table} FOR EACH ROW ${full}`,
    );
  }
  await untilRefused();
  await vi.waitUntil(() => server.log.some((line) => line.includes('table is full')), patiently);
  await db.$client.query('DROP TRIGGER full_story_articles');
  await db.$client.query('DROP TRIGGER full_readings');

  await expectNothingLost(load, token, [server]);
  expect(load.unanswered).toBe(0);
});
