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
import { eq } from 'drizzle-orm';
import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { createToken } from '../../server/src/accounts/tokens';
import { saveChannel } from '../../server/src/channels/channels';
import { queueMessage } from '../../server/src/channels/deliveries';
import { sendDeliveries } from '../../server/src/channels/sender';
import { channels, deliveries } from '../../server/src/channels/tables';
import { openTestContext, startTestServer } from '../support/server';
import { startMailServer } from './mail';
import { KEY, SECRET } from './rules';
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
  for (const owner of ['user:1', 'user:2']) {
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
  const channel = await saveChannel(context.db, 'user:1', { settings: services.settings.webhook });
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
