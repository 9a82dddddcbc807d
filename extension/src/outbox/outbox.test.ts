import 'fake-indexeddb/auto';
import type { ApiClient } from '@newsvane/shared/api/client';
import { Problem } from '@newsvane/shared/api/problem';
import { beforeEach, expect, test, vi } from 'vitest';
import { transact } from './database';
import { deliver } from './deliver';
import { countQueued, HISTORY_LENGTH, readHistory } from './history';
import { oldestLetters, queueCapture, queueResults, queueUndo } from './queue';

// Node has no Web Locks, and these tests deliver one at a time.
vi.stubGlobal('navigator', { locks: { request: (_: string, work: () => unknown) => work() } });

beforeEach(() =>
  transact((tx) =>
    Promise.all([tx.objectStore('outbox').clear(), tx.objectStore('history').clear()]),
  ),
);

function read(title: string, onRequest = false) {
  const url = `https://example.com/${title}`;
  return queueCapture({ article: { url, title } }, { address: url, onRequest });
}

/** Takes every request, unless `judge` throws for one of its titles or gives a reason. */
function server(judge: (title: string) => unknown = () => undefined) {
  const received: string[] = [];
  const api = async ({ path }: { path: string }, { body }: { body: Record<string, never[]> }) => {
    const titles: string[] = body.captures?.map(({ article: { title } }) => title) ?? [];
    const reasons = await Promise.all(titles.map(judge));
    received.push(...(body.captures ? titles : [path]));
    const rejected = reasons.flatMap((reason, index) => (reason ? [{ index, reason }] : []));
    return { rejected, removed: true };
  };
  return { api: api as unknown as ApiClient, received };
}

function failingOn(title: string, status: number) {
  return server((one) => {
    if (one === title) throw new Problem(status, 'No.');
  });
}

const states = async () =>
  Object.fromEntries((await readHistory()).map(({ title, state }) => [title, state]));

test('keeps one record and one receipt for an article that is read twice', async () => {
  await read('a');
  await read('a');
  const [record, ...others] = await readHistory();
  expect(others).toEqual([]);
  const { receipt } = record!;
  expect(await oldestLetters(9)).toMatchObject([{ receipt }, { receipt }]);
  expect(await countQueued()).toBe(1);
});

test('sends a long queue in parcels, and notes what was rejected', async () => {
  const titles = Array.from({ length: 120 }, (_, index) => `n${index}`);
  for (const title of titles) await read(title);
  await queueResults([]);
  const { api, received } = server((title) => title === 'n77' && 'title: is wrong');
  await deliver(api);
  expect(received).toEqual([...titles, '/api/v1/tasks/results']);
  expect((await readHistory()).filter(({ state }) => state !== 'sent')).toMatchObject([
    { title: 'n77', state: 'rejected', reason: 'title: is wrong' },
  ]);
});

test.for([400, 401, 429, 500, 503])('loses nothing to a %i', async (status) => {
  await read('a');
  await expect(deliver(failingOn('a', status).api)).rejects.toThrow('No.');
  expect(await states()).toEqual({ a: 'queued' });
  await deliver(server().api);
  expect(await states()).toEqual({ a: 'sent' });
});

test.for([401, 429, 503])('stops at a %i, and keeps the order for later', async (status) => {
  for (const title of ['a', 'b']) await read(title);
  await expect(deliver(failingOn('a', status).api)).rejects.toThrow('No.');
  const { api, received } = server();
  await deliver(api);
  expect(received).toEqual(['a', 'b']);
});

test('lets the others past an article on which the server fails', async () => {
  await read('poison');
  await read('b');
  const { api } = failingOn('poison', 500);
  await expect(deliver(api)).rejects.toThrow('No.');
  await expect(deliver(api)).rejects.toThrow('No.');
  expect(await states()).toEqual({ poison: 'queued', b: 'sent' });
});

test('gives up only the article that is too large for a proxy', async () => {
  for (const title of ['a', 'huge', 'c']) await read(title);
  await deliver(failingOn('huge', 413).api);
  expect(await states()).toEqual({ a: 'sent', huge: 'rejected', c: 'sent' });
});

test('never sends an article that was undone while it waited, unless asked to', async () => {
  await read('a');
  const { receipt } = (await readHistory())[0]!;
  await queueUndo(receipt);
  await read('a');
  const { api, received } = server();
  await deliver(api);
  expect(received).toEqual(['/api/v1/captures/undo']);
  expect(await states()).toEqual({ a: 'undone' });

  await read('a', true);
  expect(await states()).toEqual({ a: 'queued' });
  expect((await readHistory())[0]!.receipt).not.toBe(receipt);
});

test('honours an undo that is made while the article is on its way', async () => {
  await read('a');
  const { receipt } = (await readHistory())[0]!;
  const { api, received } = server(() => queueUndo(receipt));
  await deliver(api);
  expect(received).toEqual(['a', '/api/v1/captures/undo']);
  expect(await states()).toEqual({ a: 'undone' });
});

test('forgets the oldest records, but none that still waits', async () => {
  await transact(async (tx) => {
    for (let age = 0; age <= HISTORY_LENGTH; age++) {
      const name = `old${age}`;
      const record = { receipt: name, keys: [name], url: name, title: name, site: '' };
      await tx
        .objectStore('history')
        .put({ ...record, capturedAt: age, state: age ? 'sent' : 'queued' });
    }
  });
  await read('new');
  const kept = await states();
  expect([kept.old0, kept.old1, kept.old2, kept.new]).toEqual([
    'queued',
    undefined,
    'sent',
    'queued',
  ]);
});
