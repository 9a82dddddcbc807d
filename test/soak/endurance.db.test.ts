import { setTimeout as sleep } from 'node:timers/promises';
import { DAY, MINUTE } from '@newsvane/shared/values/time';
import type { RowDataPacket } from 'mysql2/promise';
import { expect, test } from 'vitest';
import { Load } from './support/load';
import { COMMON_WORD } from './support/news';
import { sharedDatabase } from './support/rig';
import { isFull, patiently, report } from './support/scale';
import { ServerProcess } from './support/server-process';
import { expectNothingLost, read } from './support/verify';

const DURATION_MS = isFull ? 20 * MINUTE : 2000;
const SAMPLE_EVERY_MS = isFull ? 5000 : 0;
/** News time runs fast, so that stories pass out of memory as they do over weeks. */
const EVENT_STEP_MS = 30 * MINUTE;

interface Sample {
  resident: number;
  heap: number;
  files: number;
  connections: number;
}

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]!;

test('under steady load, memory is flat and no connection leaks', async () => {
  const { db, env, token } = await sharedDatabase();
  const server = await ServerProcess.start(env);
  const access = { url: server.url, token };
  const headers = { Authorization: `Bearer ${token}` };
  const origin = Date.now() - 400 * DAY;
  const timeOf = (event: number) => origin + event * EVENT_STEP_MS;
  const load = new Load({ urls: [server.url], token, restMs: isFull ? 1000 : 50, timeOf });

  async function count(rows: string) {
    return (await db.$client.query<RowDataPacket[]>(`SELECT 1 FROM ${rows}`))[0].length;
  }

  async function sample(): Promise<Sample> {
    const text = await (await fetch(`${server.url}/metrics`, { headers })).text();
    const metric = (name: string) => Number(new RegExp(`^${name} (.+)`, 'm').exec(text)?.[1] ?? 0);
    return {
      resident: metric('process_resident_memory_bytes') / 1e6,
      heap: metric('nodejs_heap_size_used_bytes') / 1e6,
      files: metric('process_open_fds'),
      connections: await count('information_schema.processlist WHERE db = DATABASE()'),
    };
  }

  const samples: Sample[] = [];
  for (const end = Date.now() + DURATION_MS; Date.now() < end || samples.length < 30;) {
    const from = new Date(timeOf(load.acknowledged.length) - DAY).toISOString();
    await read(access, `stories?from=${from}&to=${new Date(Date.parse(from) + DAY).toISOString()}`);
    await read(access, `search?q=${COMMON_WORD}`);
    // A download that its reader walks away from is the likeliest thing to keep a connection.
    const download = await fetch(`${server.url}/api/v1/exports/articles?format=csv`, { headers });
    await download.body?.cancel();
    samples.push(await sample());
    await sleep(SAMPLE_EVERY_MS);
  }
  await expectNothingLost(load, token, [server]);

  const openTransactions = `information_schema.innodb_trx JOIN information_schema.processlist
    ON id = trx_mysql_thread_id WHERE db = DATABASE()`;
  await expect.poll(() => count(openTransactions), { ...patiently, interval: 500 }).toBe(0);
  // The pool holds 24. This test's own connections are counted too.
  expect(Math.max(...samples.map(({ connections }) => connections))).toBeLessThan(30);

  const quarter = samples.length >> 2;
  const typical = (key: keyof Sample) =>
    [0, 1, 2, 3].map((at) =>
      Math.round(median(samples.slice(at * quarter, (at + 1) * quarter).map((each) => each[key]))),
    );
  const keys = ['resident', 'heap', 'files', 'connections'] as const;
  const byQuarter = Object.fromEntries(keys.map((key) => [key, typical(key)]));
  report('endurance', { events: load.acknowledged.length, ...byQuarter });

  // The first quarter is the warming up, which is all that the short form has time for.
  for (const key of isFull ? keys : []) {
    const [, second, , last] = typical(key);
    expect(last, key).toBeLessThan(second! * 1.1 + 10);
  }
});
