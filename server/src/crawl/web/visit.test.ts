import { END_WITHIN_MS } from '@newsvane/shared/collect/lease-clock';
import { SECOND } from '@newsvane/shared/values/time';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { startSite } from '../../../../test/crawl/site';
import { WebClient } from './client';
import { RobotsCache } from './robots';
import { Visit } from './visit';

afterEach(() => vi.useRealTimers());

/** A visit that began `agoMs` ago, to a site on which `/silent` never answers. */
async function visitSince(agoMs: number) {
  const site = await startSite((path, response) => (path === '/silent' ? response : 'ok'));
  const client = new WebClient({ allowPrivate: ['127.0.0.1'], proxies: [], userAgent: undefined });
  onTestFinished(() => client.close().then(site.close));
  const batch = { leaseId: 1, host: site.host, delayMs: 0, strikes: 0, tasks: [] };
  vi.setSystemTime(Date.now() - agoMs);
  const visit = new Visit(
    { client, robots: new RobotsCache() },
    batch,
    new AbortController().signal,
  );
  vi.useRealTimers();
  return { visit, site };
}

test('no task begins so late that its reply could outlast the batch', async () => {
  const { visit } = await visitSince(11 * SECOND);
  expect(await visit.mayBegin()).toBe(false);
});

test('a request is cut off when the batch must end, and no other is sent', async () => {
  const { visit, site } = await visitSince(END_WITHIN_MS - 300);
  visit.noteEnd({ id: 1 });
  await expect(visit.fetch({ url: `${site.url}/silent` })).rejects.toThrow('time');
  expect(visit.isOvertime).toBe(true);
  await expect(visit.fetch({ url: `${site.url}/next` })).rejects.toThrow('run out of time');
  expect(site.paths()).not.toContain('/next');
});

test('the first task may run over', async () => {
  const { visit, site } = await visitSince(END_WITHIN_MS + SECOND);
  expect((await visit.fetch({ url: site.url })).status).toBe(200);
  expect(visit.isOvertime).toBe(false);
});
