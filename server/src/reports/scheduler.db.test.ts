import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { createChannel } from '@newsvane/shared/api/channels';
import { createClient, pathOf } from '@newsvane/shared/api/client';
import type { RequestOf } from '@newsvane/shared/api/endpoint';
import {
  createReportSchedule,
  deleteReport,
  deleteReportSchedule,
  downloadReport,
  listReports,
  listReportSchedules,
  updateReportSchedule,
} from '@newsvane/shared/api/reports';
import { createWatch, deleteWatch } from '@newsvane/shared/api/watches';
import { DAY, HOUR, MINUTE } from '@newsvane/shared/values/time';
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { startTestServer, type TestServer } from '../../../test/support/server';
import { createToken } from '../accounts/tokens';
import { deliveries } from '../channels/tables';
import { runDueSchedules } from './scheduler';
import { reports, reportSchedules } from './tables';

type Settings = RequestOf<typeof createReportSchedule>['body'];

const DAILY: Settings = { name: '日报', cadence: 'daily', time: '08:30' };

let server: TestServer;

beforeAll(async () => {
  server = await startTestServer({ NEWSVANE_ALLOW_PRIVATE: '127.0.0.1' });
});
afterAll(() => server.close());
afterEach(async () => {
  for (const table of [reports, reportSchedules]) await server.db.delete(table);
});

async function schedule(changes: Partial<Settings> = {}) {
  const { id, nextAt } = await server.api(createReportSchedule, { body: { ...DAILY, ...changes } });
  return { id, due: Date.parse(nextAt) };
}

/** As so many processes would at that time. */
async function runAt(time: number, processes = 1) {
  vi.setSystemTime(time);
  const runs = Array.from({ length: processes }, () => runDueSchedules(server, new Date(time)));
  await Promise.all(runs).finally(() => vi.useRealTimers());
}

const kept = async () => (await server.api(listReports, { query: {} })).reports;
const periods = async () => (await kept()).map(({ from, to }) => [from, to].map(Date.parse));

async function openWebhook() {
  const received: unknown[] = [];
  const hook = createServer((request, response) => {
    void json(request).then((body) => received.push(body) && response.end());
  }).listen(0, '127.0.0.1');
  await once(hook, 'listening');
  onTestFinished(() => void hook.close());
  const url = `http://127.0.0.1:${(hook.address() as AddressInfo).port}/`;
  const { id } = await server.api(createChannel, { body: { settings: { type: 'webhook', url } } });
  return { id, received };
}

test('a report is kept and delivered with its file, once however many processes look', async () => {
  const hook = await openWebhook();
  const { due } = await schedule({ channelIds: [hook.id] });
  await runAt(due - 1);
  expect(await kept()).toEqual([]);
  await runAt(due, 4);
  await runAt(due + HOUR, 4);
  expect(await periods()).toEqual([[due - DAY, due]]);
  expect(await server.db.$count(deliveries)).toBe(1);

  const [report] = await kept();
  const response = await fetch(server.url + pathOf(downloadReport, { params: report! }), {
    headers: { Authorization: `Bearer ${server.token}` },
  });
  const file = Buffer.from(await response.arrayBuffer());
  expect(String(file)).toContain('<h1>新闻综述</h1>');

  // It was queued by the moved clock.
  await server.db.update(deliveries).set({ dueAt: new Date() });
  await vi.waitFor(() => expect(hook.received).toHaveLength(1), 30_000);
  expect(hook.received).toMatchObject([
    { kind: 'report', title: '日报', file: { content: file.toString('base64') } },
  ]);
});

test('after a sleep one report covers all that was missed, once collection has had its turn', async () => {
  const { due } = await schedule();
  await runAt(due);
  const waking = due + 3 * DAY + 2 * HOUR;
  await runAt(waking);
  expect(await kept()).toHaveLength(1);
  await runAt(waking + 5 * MINUTE);
  expect(await periods()).toEqual([
    [due, due + 3 * DAY],
    [due - DAY, due],
  ]);
});

test('a sleep through the very first time loses nothing either', async () => {
  const { due } = await schedule();
  await runAt(due + 2 * DAY + HOUR);
  await runAt(due + 2 * DAY + HOUR + 5 * MINUTE);
  expect(await periods()).toEqual([[due - DAY, due + 2 * DAY]]);
});

test('a change of time leaves no hole', async () => {
  const { id, due } = await schedule({ cadence: 'monthly' });
  const monthStart = new Date(due).setUTCMonth(new Date(due).getUTCMonth() - 1);
  const { nextAt } = await server.api(updateReportSchedule, { params: { id }, body: DAILY });
  await runAt(Date.parse(nextAt));
  expect(await periods()).toEqual([[monthStart, Date.parse(nextAt)]]);
});

test('a schedule whose watch is gone says so', async () => {
  const watch = await server.api(createWatch, { body: { name: '品牌', query: '星野' } });
  const { due } = await schedule({ watchId: watch.id });
  await server.api(deleteWatch, { params: watch });
  await runAt(due);
  expect((await server.api(listReportSchedules, {})).schedules).toMatchObject([
    { failure: `You have no watch ${watch.id}.`, nextAt: new Date(due + DAY).toISOString() },
  ]);
});

test("schedules, reports and channels are their owner's alone", async () => {
  const { id, due } = await schedule();
  await runAt(due);
  const [report] = await kept();
  const channel = await server.api(createChannel, { body: { settings: { type: 'browser' } } });
  const token = await createToken(server.db, 'analyst', 'other');
  const other = createClient({ baseUrl: server.url, token });

  expect(await other(listReports, { query: {} })).toEqual({ total: 0, reports: [] });
  for (const attempt of [
    () => other(downloadReport, { params: report! }),
    () => other(deleteReport, { params: report! }),
    () => other(updateReportSchedule, { params: { id }, body: { ...DAILY, name: '别人的' } }),
    () => other(deleteReportSchedule, { params: { id } }),
    () => other(createReportSchedule, { body: { ...DAILY, channelIds: [channel.id] } }),
  ]) {
    await expect(attempt()).rejects.toMatchObject({ status: 404 });
  }
  expect((await server.api(listReportSchedules, {})).schedules).toMatchObject([DAILY]);

  await server.api(deleteReportSchedule, { params: { id } });
  expect(await kept()).toHaveLength(1);
  await server.api(deleteReport, { params: report! });
  expect(await kept()).toEqual([]);
});
