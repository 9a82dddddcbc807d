import { randomUUID } from 'node:crypto';
import { getStatus, MAX_BODY_LENGTH, postArticles } from '@newsvane/shared/api/articles';
import { postCaptures } from '@newsvane/shared/api/captures';
import { listSetAside, retrySetAside } from '@newsvane/shared/api/operations';
import { postReadings } from '@newsvane/shared/api/readings';
import { DAY, MINUTE } from '@newsvane/shared/values/time';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { deleteArticles } from '../../server/src/articles/remove';
import { articles, readings } from '../../server/src/articles/tables';
import { startTestServer, type TestServer } from '../support/server';
import { inventEvent } from './support/news';
import { isFull } from './support/scale';
import { expectStored, read } from './support/verify';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer({ NEWSVANE_LOG: 'silent' });
});
afterAll(() => server.close());
afterEach(async () => {
  const ids = (await server.db.select().from(articles)).map(({ id }) => id);
  await deleteArticles(server.db, ids);
  await server.settled();
});

const invent = (count: number) =>
  Array.from({ length: count }, (_, number) => inventEvent(number, Date.now() - MINUTE));

test('fifty collectors that post the same news at once store it once', async () => {
  const events = invent(isFull ? 160 : 4);
  const collect = async (_: unknown, collector: number) => {
    // Each begins somewhere else, which is what leads to deadlocks.
    const start = collector % events.length;
    const own = [...events.slice(start), ...events.slice(0, start)];
    return [
      await server.api(postArticles, { body: { articles: own.flatMap((e) => e.articles) } }),
      await server.api(postReadings, { body: { readings: own.flatMap((e) => e.readings) } }),
    ];
  };
  const replies = await Promise.all(Array.from({ length: 50 }, collect));
  expect(replies.flat().flatMap(({ rejected }) => rejected)).toEqual([]);
  await expectStored(server, events);
});

test('an article that crashes analysis is shown, holds up no other and can be retried', async () => {
  const events = invent(isFull ? 160 : 4);
  const sent = events.flatMap((event) => event.articles);
  const { title } = sent[4]!;
  await server.db.$client.query(
    `CREATE TRIGGER poison BEFORE INSERT ON article_terms FOR EACH ROW
     IF NEW.title = ? AND NEW.site = 'b.example'
     THEN SIGNAL SQLSTATE '45000' SET MESSAGE_TEXT = 'Poisoned'; END IF`,
    [title],
  );
  await server.api(postArticles, { body: { articles: sent } });
  await server.api(postReadings, { body: { readings: events.flatMap((e) => e.readings) } });
  await server.settled();
  expect(await server.api(getStatus, {})).toMatchObject({ pending: 0, setAside: 1 });
  expect((await server.api(listSetAside, {})).work).toMatchObject([
    { title, stage: 'stories', failure: 'Error: Poisoned' },
  ]);
  expect(await read(server, 'exports/stories?format=jsonl')).toHaveLength(events.length);

  await server.db.$client.query('DROP TRIGGER poison');
  await server.api(retrySetAside, {});
  await expectStored(server, events);
});

test.each([0, DAY, -DAY])("a week's outbox, on a clock %i ms off, is dated truly", async (off) => {
  const trueTimes = Array.from(
    { length: isFull ? 50 : 3 },
    (_, n) => Date.now() - (7 * DAY) / (n + 1),
  );
  const onItsClock = (time: number) => new Date(time + off).toISOString();
  const captures = trueTimes.map((time, n) => ({
    receipt: randomUUID(),
    capturedAt: onItsClock(time),
    article: { url: `https://a.example/${n}`, title: `离线时读到的第${n}篇` },
    figures: { views: n },
  }));
  // The second time is because the reply was lost.
  for (let attempt = 0; attempt < 2; attempt++) {
    const body = { sentAt: onItsClock(Date.now()), captures };
    expect(await server.api(postCaptures, { body })).toEqual({ rejected: [] });
  }
  const stored = await server.db.select().from(readings).orderBy(readings.views);
  const minutesOff = stored.map(({ observedAt }, n) => (+observedAt - trueTimes[n]!) / MINUTE);
  expect(minutesOff.map((minutes) => Math.abs(minutes) < 2)).toEqual(trueTimes.map(() => true));
});

test('odd text is stored faithfully, and absurd values are refused by name', async () => {
  const texts = ['a\u0000b', '😀👨‍👩‍👧', '😁', '𠮷', '𠀀', "'; --\\", '\ufffd\uffff', 'e\u0301'];
  const odd = texts.map((text) => ({ source: '怪', title: `怪${text}字`, body: `正${text}文` }));
  const longest = { title: '最长', body: '𠮷'.repeat(isFull ? MAX_BODY_LENGTH / 2 : 1000) };
  const refused = [
    ['title', { title: 'half \ud83d' }],
    ['title', { title: 'x'.repeat(1001) }],
    ['body', { title: 'x', body: 'x'.repeat(MAX_BODY_LENGTH + 1) }],
    ['publishedAt', { title: 'x', publishedAt: '9999-12-31' }],
    ['publishedAt', { title: 'x', publishedAt: '0001-01-01' }],
    ['publishedAt', { title: 'x', publishedAt: '2026-02-30' }],
    ['url', { title: 'x', url: 'javascript:alert(1)' }],
  ] as const;
  const rows = [...refused.map(([, row]) => row), ...odd, longest];
  const fieldsIn = ({ rejected }: { rejected: { reason: string }[] }) =>
    rejected.map(({ reason }) => reason.split(':')[0]);
  expect(fieldsIn(await server.api(postArticles, { body: { articles: rows } }))).toEqual(
    refused.map(([field]) => field),
  );

  const reading = { title: 'x', observedAt: '2026-01-05' };
  const absurd = [
    ...[-1, 1e300, 1.5, '很多'].map((views) => ({ ...reading, views })),
    { ...reading, views: 1, observedAt: '2999-01-01' },
  ];
  expect(fieldsIn(await server.api(postReadings, { body: { readings: absurd } }))).toEqual([
    ...Array(4).fill('views'),
    'observedAt',
  ]);

  await server.settled();
  expect(await server.api(getStatus, {})).toMatchObject({ setAside: 0 });
  const exported = await read(server, 'exports/articles?format=jsonl');
  const pairs = (list: { title?: unknown; body?: unknown }[]) =>
    new Set(list.map(({ title, body }) => JSON.stringify([title, body])));
  expect(pairs(exported)).toEqual(pairs([...odd, longest]));
});
