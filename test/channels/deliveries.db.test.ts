import { randomUUID } from 'node:crypto';
import {
  createChannel,
  deleteChannel,
  listChannels,
  listDeliveries,
  retryDelivery,
  takeNotifications,
  testChannel,
  updateChannel,
} from '@newsvane/shared/api/channels';
import { createClient } from '@newsvane/shared/api/client';
import { eq, sql } from 'drizzle-orm';
import { pino } from 'pino';
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { credentials } from '../../server/src/accounts/tables';
import { createToken } from '../../server/src/accounts/tokens';
import { saveChannel } from '../../server/src/channels/channels';
import { queueMessage } from '../../server/src/channels/deliveries';
import { sendDeliveries } from '../../server/src/channels/sender';
import { channels, deliveries } from '../../server/src/channels/tables';
import { digestOf } from '../../server/src/db/digest';
import { startServer } from '../../server/src/server';
import { openTestContext, startTestServer } from '../support/server';
import { startMailServer } from './mail';
import { BOT_TOKEN, KEY, SECRET } from './rules';
import { startServices } from './services';

const LOOPBACK = { NEWSVANE_ALLOW_PRIVATE: '127.0.0.1' };
const PATIENT = { timeout: 30_000 };

let server;
let services;
let mail;
beforeAll(async () => {
  [server, services, mail] = await Promise.all([
    startTestServer(LOOPBACK),
    startServices(),
    startMailServer(),
  ]);
});
afterAll(() => Promise.all([server.close(), services.close(), mail.close()]));
beforeEach(async () => {
  for (const table of [channels, deliveries]) await server.db.delete(table);
  services.received.length = 0;
});

const add = (settings) => server.api(createChannel, { body: { settings } });
const sendTest = ({ id }) => server.api(testChannel, { params: { id }, body: {} });
const history = async () => (await server.api(listDeliveries, { query: {} })).deliveries;
const alertOf = (title) => ({
  kind: 'alert',
  title: '提醒',
  watch: { id: 1, name: '青鸾' },
  items: [{ title, url: null, lines: [] }],
});

async function addOwner(db, expiresAt = null) {
  const secretDigest = digestOf(randomUUID());
  const token = { kind: 'token', role: 'analyst', name: 'owner', createdAt: new Date() };
  const [{ insertId }] = await db.insert(credentials).values({ ...token, secretDigest, expiresAt });
  return `token:${insertId}`;
}

test('each of the nine channels delivers a test, and no reply holds a secret', async () => {
  const added = await Promise.all([...Object.values(services.settings), mail.settings].map(add));
  const outcomes = await Promise.all(added.map(sendTest));
  expect(outcomes.map(({ state, failure }) => failure ?? state)).toEqual(
    Array(8).fill('delivered'),
  );
  expect([services.received.length, mail.received.length]).toEqual([7, 1]);

  await sendTest(await add({ type: 'browser' }));
  expect((await server.api(takeNotifications, {})).notifications).toMatchObject([
    { title: 'Newsvane 测试' },
  ]);
  expect((await server.api(takeNotifications, {})).notifications).toEqual([]);

  for (const { path } of [listChannels, listDeliveries]) {
    const response = await fetch(server.url + path, {
      headers: { authorization: `Bearer ${server.token}` },
    });
    const reply = await response.text();
    expect(reply).toContain('"id"');
    expect(reply).not.toMatch(new RegExp(`${KEY}|${SECRET}|stand-in-topic`));
  }
});

test('a refusal shows as the outcome, and the delivery can be sent again once it is mended', async () => {
  const channel = await add({ ...services.settings.feishu, secret: 'wrong' });
  const { id, ...outcome } = await sendTest(channel);
  expect(outcome).toMatchObject({ state: 'failed', failure: '19021: sign match fail' });
  await server.api(updateChannel, {
    params: channel,
    body: { settings: services.settings.feishu },
  });
  await server.api(retryDelivery, { params: { id } });
  await expect.poll(history, PATIENT).toMatchObject([{ state: 'delivered', failure: null }]);
});

test('a flood of alerts goes out together, within the rate limit of a bot that two users share', async () => {
  const shared = [];
  for (const owner of [await addOwner(server.db), await addOwner(server.db)]) {
    shared.push(await saveChannel(server.db, owner, { settings: services.settings.telegram }));
  }
  await server.db.transaction(async (tx) => {
    for (let serial = 0; serial < 30; serial++) {
      await queueMessage(tx, shared, alertOf(`事件${serial}`));
    }
  });
  await expect
    .poll(() => server.db.$count(deliveries, eq(deliveries.state, 'delivered')), PATIENT)
    .toBe(60);
  expect(services.received.map(({ shown }) => shown?.match(/事件/g).length)).toEqual([30, 30]);
});

test('deliveries outlive a restart, and two processes send each of them once', async () => {
  const context = await openTestContext(LOOPBACK);
  const runUntil = async (processes, condition) => {
    const stopping = new AbortController();
    const running = Array.from({ length: processes }, () =>
      sendDeliveries(context, stopping.signal),
    );
    await vi.waitUntil(async () => condition(await context.db.select().from(deliveries)), PATIENT);
    stopping.abort();
    await Promise.all(running);
  };
  const owner = await addOwner(context.db);
  const channel = await saveChannel(context.db, owner, { settings: services.settings.webhook });
  services.upcoming.push({ status: 503, reply: 'Down' });
  await queueMessage(context.db, [channel], alertOf('事件0'));
  await runUntil(1, ([first]) => first.failure === 'HTTP 503');

  for (let serial = 1; serial < 8; serial++) {
    await queueMessage(context.db, [channel], alertOf(`事件${serial}`));
  }
  await runUntil(2, (all) => all.every(({ state }) => state === 'delivered'));
  await context.close();
  const sent = services.received.flatMap(({ shown }) => (shown ? JSON.parse(shown).id : []));
  expect(sent.toSorted((a, b) => a - b)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
});

test('what waits for an owner who has lost access is not sent', async () => {
  const [expired, current] = [await addOwner(server.db, new Date(0)), await addOwner(server.db)];
  for (const owner of [expired, current]) {
    const channel = await saveChannel(server.db, owner, { settings: services.settings.webhook });
    await queueMessage(server.db, [channel], alertOf(owner));
  }
  const states = async () =>
    (await server.db.select().from(deliveries).orderBy(deliveries.id)).map(({ state }) => state);
  await expect.poll(async () => (await states())[1], PATIENT).toBe('delivered');
  // A later round, by which the first would have had its turn.
  await sendTest(await add(services.settings.webhook));
  expect(await states()).toEqual(['waiting', 'delivered', 'delivered']);
});

test('the log holds no secret, when services refuse or the database fails', async () => {
  const context = await openTestContext(LOOPBACK);
  let logged = '';
  const log = pino({ level: 'trace' }, { write: (line) => void (logged += line) });
  const { url, stop } = await startServer({ ...context, log });
  onTestFinished(() => stop().then(context.close));
  const api = createClient({ baseUrl: url, token: await createToken(context.db, 'admin', 'test') });

  const all = Object.values(services.settings);
  services.upcoming.push(...all.map(() => ({ status: 500, reply: `${KEY} ${SECRET}` })));
  const outcomes = await Promise.all(
    all.map(async (settings) =>
      api(testChannel, { params: await api(createChannel, { body: { settings } }), body: {} }),
    ),
  );
  expect(outcomes.map(({ state }) => state)).toEqual(all.map(() => 'failed'));

  // The statement that fails has the settings among its values.
  await context.db.execute(sql`alter table ${channels} rename column settings to lost`);
  for (const settings of [...all, mail.settings]) {
    await expect(api(createChannel, { body: { settings } })).rejects.toMatchObject({ status: 500 });
  }
  expect(logged).toContain('Request failed');
  for (const secret of [KEY, SECRET, BOT_TOKEN, 'stand-in-topic', mail.settings.password]) {
    expect(logged + JSON.stringify(outcomes)).not.toContain(secret);
  }
});

test("nobody reaches another's channel or deliveries", async () => {
  const params = await add({ ...services.settings.webhook, secret: 'wrong' });
  const failed = await sendTest(params);
  const other = createClient({
    baseUrl: server.url,
    token: await createToken(server.db, 'admin', 'other'),
  });
  for (const endpoint of [updateChannel, deleteChannel, testChannel]) {
    await expect(other(endpoint, { params, body: {} })).rejects.toMatchObject({ status: 404 });
  }
  await expect(other(retryDelivery, { params: failed })).rejects.toMatchObject({ status: 404 });
  expect(await other(listChannels, {})).toEqual({ channels: [] });
  expect(await other(listDeliveries, { query: {} })).toEqual({ total: 0, deliveries: [] });
});
