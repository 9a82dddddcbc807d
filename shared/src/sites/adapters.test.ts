import { existsSync, readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { TOTAL_FIGURES } from '../api/figures';
import { taskResult } from '../api/tasks';
import { ask } from '../collect/ask';
import { runTask } from '../collect/run-task';
import { fetchHosts, locate, siteOfArticle, siteOfRequest } from './addresses';
import { NOW, replying } from './fixtures/fixture';
import { identify, siteOfSource } from './identity';
import { SITES } from './registry';
import { countersOf, hasPage, listAddress } from './tasks';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const now = () => NOW;

test('every adapter is in the registry, under the name of its file', () => {
  const files = readdirSync(here('adapters')).toSorted();
  expect(SITES.map(({ id }) => `${id}.ts`).toSorted()).toEqual(files);
});

function line(fields) {
  const show = (value) => (typeof value === 'object' ? JSON.stringify(value) : String(value));
  return Object.entries(fields)
    .filter(([, value]) => value !== undefined && value.length !== 0)
    .map(([name, value]) => `${name}=${show(value).replaceAll('\n', ' ¶ ')}`)
    .join('  ')
    .replace(/(?:%[89A-F][\dA-F])+/g, decodeURIComponent)
    .replaceAll(':00.000Z', 'Z');
}

/** Runs a task that must succeed, on the fixture less the endpoints in `without`. */
async function run(site, fixture, task, without = []) {
  const fetch = (request) => {
    // As in a browser, an address that the adapter does not declare gets no answer.
    const isAllowed = siteOfRequest(request.url) === site && !without.includes(request.url);
    return replying(isAllowed ? fixture.replies : {})(request);
  };
  const result = await runTask({ id: 1, ...task }, { fetch, now });
  expect(result.failure, JSON.stringify(task)).toBeUndefined();
  expect(taskResult.safeParse(result).error).toBeUndefined();
  const given = TOTAL_FIGURES.filter((name) => result.readings.some((one) => name in one));
  expect(site.counts).toEqual(expect.arrayContaining(given));
  return result;
}

/** Every endpoint of every list, each with the others out of order. */
async function* listReport(site, fixture) {
  for (const list of site.lists) {
    const urls = [...new Set(list.endpoints(NOW).map(({ request }) => request.url))];
    for (const [index, url] of urls.entries()) {
      const task = { kind: 'list', site: site.id, list: list.id, url: listAddress(list) };
      const { listed, readings } = await run(site, fixture, task, urls.toSpliced(index, 1));
      const unread = listed.filter((row) => !readings.some((one) => one.url === row.url));
      expect(readings.every((reading) => reading.list === `${site.id}/${list.id}`)).toBe(true);
      yield `list ${list.id} from ${url.split('?')[0]}: ${listed.length} to fetch`;
      for (const { observedAt: _, list: __, ...row } of [...readings, ...unread]) {
        yield `  ${line(row)}`;
      }
    }
  }
}

async function* articleReport(site, fixture) {
  const [[url]] = fixture.addresses;
  let keys;
  if (hasPage(url)) {
    const { article, readings, counterKeys } = await run(site, fixture, { kind: 'article', url });
    keys = counterKeys;
    yield 'page';
    yield* [article, ...readings, { counterKeys }].map((fields) => `  ${line(fields)}`.trimEnd());
  }
  for (const [address] of fixture.addresses) {
    const task = { kind: 'counter', url: address, keys: address === url ? keys : {} };
    const counters = countersOf(address, task.keys, NOW);
    if (counters.length === 0) continue;
    const { readings } = await run(site, fixture, task);
    yield `counter of ${locate(address).key}`;
    yield* readings.map((reading) => `  ${line({ ...reading, url: undefined })}`);
    for (const endpoint of address === url ? counters.flatMap((group) => group.slice(1)) : []) {
      const counted = await ask(endpoint, { fetch: replying(fixture.replies), now });
      yield `  or from ${endpoint.request.url.split('?')[0]}: ${line(counted)}`;
    }
  }
}

describe.each(SITES)('$id', (site) => {
  const load = async () => (await import(`./fixtures/${site.id}.ts`)).fixture;

  test('the addresses of one article have one identity, and those of two have two', async () => {
    const { addresses } = await load();
    const keys = addresses.map((group) => [...new Set(group.map((one) => identify(one).key))]);
    expect(keys).toEqual(addresses.map(() => [expect.any(String)]));
    expect(new Set(keys.flat()).size).toBe(addresses.length);
    for (const identity of addresses.flat().map((address) => identify(address))) {
      expect(identity.site).toBe(site.id);
      expect(identify(identity.url)).toEqual(identity);
    }
    expect([site.name.zh, site.name.en].map(siteOfSource)).toEqual([site.id, site.id]);
  });

  test('its other pages are not captured, and no host is a wildcard or for accounts', async () => {
    for (const address of (await load()).others) {
      expect(identify(address).key, address).toBeUndefined();
      expect(siteOfArticle(address), address).toBeUndefined();
    }
    for (const host of fetchHosts(site)) expect(host).not.toMatch(/\*|mail|passport|login|^id\./);
  });

  test('its fixture is read as expected', async () => {
    const fixture = await load();
    const report = fixture.addresses.flat().map((address) => line(identify(address)));
    for (const part of [listReport, articleReport]) {
      for await (const text of part(site, fixture)) if (text) report.push(text);
    }
    const file = here(`fixtures/${site.id}.expected.txt`);
    const wasReviewed = existsSync(file);
    await expect(`${report.join('\n')}\n`).toMatchFileSnapshot(file);
    expect(wasReviewed, `${file} is new: check it, and run the test again`).toBe(true);
  });
});
