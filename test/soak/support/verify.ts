import { getStatus } from '@newsvane/shared/api/articles';
import { createClient } from '@newsvane/shared/api/client';
import * as z from 'zod';
import { expect } from 'vitest';
import type { Load } from './load';
import { COMMON_WORD, OUTLETS, type NewsEvent } from './news';
import { patiently } from './scale';
import type { ServerProcess } from './server-process';

export interface Access {
  url: string;
  token: string;
}

/** The rows of an export, or the one object of a reply. */
export async function read(
  { url, token }: Access,
  path: string,
): Promise<Record<string, unknown>[]> {
  const response = await fetch(`${url}/api/v1/${path}`, {
    headers: { Authorization: `Bearer ${token}` },
  });
  expect(response.status, path).toBe(200);
  const lines = (await response.text()).split('\n').filter(Boolean);
  return lines.map((line) => z.looseObject({}).parse(JSON.parse(line)));
}

/** Each event is stored once, is one story, has the right total and is found, as a user sees it. */
export async function expectStored(access: Access, events: NewsEvent[]): Promise<void> {
  const api = createClient({ baseUrl: access.url, token: access.token });
  const sent = events.flatMap((event) => event.articles);
  await expect.poll(async () => (await api(getStatus, {})).pending, patiently).toBe(0);
  expect(await api(getStatus, {})).toMatchObject({ articles: sent.length, setAside: 0 });

  const lines = (rows: Record<string, unknown>[], ...keys: string[]): string[] =>
    rows.map((row) => JSON.stringify(keys.map((key) => row[key]))).sort();
  const articles = await read(access, 'exports/articles?format=jsonl');
  expect(lines(articles, 'url', 'title', 'body')).toEqual(lines(sent, 'url', 'title', 'body'));

  const readings = await read(access, 'exports/readings?format=jsonl');
  const sentReadings = events.flatMap((event) => event.readings);
  expect(lines(readings, 'url', 'views')).toEqual(lines(sentReadings, 'url', 'views'));

  const stories = await read(access, 'exports/stories?format=jsonl');
  const expected = events.map(({ articles: [article], readings: [reading] }) => ({
    title: article?.title,
    articleCount: OUTLETS.length,
    totalViews: Number(reading?.views) * OUTLETS.length,
  }));
  const keys = ['title', 'articleCount', 'totalViews'];
  expect(lines(stories, ...keys)).toEqual(lines(expected, ...keys));

  const [found] = await read(access, `search?q=${COMMON_WORD}&limit=1`);
  expect(found?.total).toBe(sent.length);
}

/** Ends a scenario. The first server must still be running. */
export async function expectNothingLost(
  load: Load,
  token: string,
  servers: [ServerProcess, ...ServerProcess[]],
): Promise<void> {
  await load.untilProgress();
  await load.finish();
  const errors = servers.flatMap(({ log }) => log).filter((line) => !/"(info|warn)"/.test(line));
  const crashes = servers.reduce((sum, server) => sum + server.crashes, 0);
  const faults = { surprises: [...new Set(load.surprises)], crashes };
  expect(faults, errors.slice(0, 20).join('\n')).toEqual({ surprises: [], crashes: 0 });
  await expectStored({ url: servers[0].url, token }, load.acknowledged);
}
