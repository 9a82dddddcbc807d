import type { Fetcher } from '@newsvane/shared/collect/fetcher';
import { describe, expect, test, vi } from 'vitest';
import { parseRobots, RobotsCache } from './robots';

const ORIGIN = 'https://yunlan.example';

test.each([
  ['User-agent: *\nDisallow: /a\nAllow: /a/b', '/a/b/c', true],
  ['User-agent: *\nAllow: /a\nDisallow: /a/b', '/a/b/c', false],
  ['User-agent: *\nDisallow: /a\nAllow: /a', '/a', true],
  ['User-agent: *\nDisallow: /A', '/a', true],
  ['User-agent: *\nDisallow: /*.php$', '/x/y.php', false],
  ['User-agent: *\nDisallow: /*.php$', '/x/y.php?z', true],
  ['User-agent: *\nDisallow: /\nUser-agent: NEWSVANE\nDisallow: /a', '/b', true],
  ['User-agent: newsvane\nDisallow: /a\n\nUser-agent: newsvane\nDisallow: /b', '/b', false],
  ['User-agent: newsvane\nSitemap: /s.xml\nUser-agent: other\nDisallow: /', '/a', false],
  ['User-agent: *\nDisallow: /新闻', '/%e6%96%b0%e9%97%bb/1', false],
  ['User-agent: *\nDisallow: /%7Ejoe', '/~joe', false],
  ['User-agent: *\nDisallow: /~joe', '/%7ejoe', false],
  ['User-agent: *\nDisallow: /a%2Fb', '/a/b', true],
  ['Disallow: /\nUser-agent: other\nDisallow: /', '/a', true],
  ['\uFEFFUser-agent: * # all\rDisallow: /a # not this', '/a', false],
])('%j allows %s: %s', (text, path, expected) => {
  expect(parseRobots(ORIGIN, text).allows(ORIGIN + path)).toBe(expected);
});

test('Crawl-delay is read in seconds, and nonsense is none', () => {
  const delayOf = (value: string) =>
    parseRobots(ORIGIN, `User-agent: *\nCrawl-delay: ${value}`).crawlDelayMs;
  expect(['2.5', '-1', 'slow'].map(delayOf)).toEqual([2500, 0, 0]);
});

describe('a robots.txt', () => {
  const answering = (status: number) =>
    vi.fn<Fetcher>(({ url }) => {
      const bytes = Buffer.from('User-agent: *\nDisallow: /');
      return Promise.resolve({ url, status, bytes, headers: new Headers() });
    });

  test('that is missing allows everything, and is asked for once', async () => {
    const [cache, send] = [new RobotsCache(), answering(404)];
    await cache.rulesOf(ORIGIN, send);
    expect((await cache.rulesOf(ORIGIN, send)).allows(`${ORIGIN}/a`)).toBe(true);
    expect(send).toHaveBeenCalledOnce();
  });

  test('that is failing allows nothing, and is asked for again', async () => {
    const cache = new RobotsCache();
    await expect(cache.rulesOf(ORIGIN, answering(503))).rejects.toMatchObject({
      reason: 'server-error',
    });
    expect((await cache.rulesOf(ORIGIN, answering(200))).allows(`${ORIGIN}/a`)).toBe(false);
  });
});
