import { crawlSettings, DEFAULT_THRESHOLD } from '@newsvane/shared/api/crawls';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bestFirst, OFF_TOPIC } from './link-order';
import { isFoundIn, Scope, targetOf } from './scope';
import { Topic } from './topic';
import { looksEndless, TrapWatch } from './traps';

const SITE = 'https://www.yunlan.com';

test('a start address may not hold a password, which viewers would see', () => {
  const isTaken = (url: string) => crawlSettings.safeParse({ startUrls: [url] }).success;
  expect(isTaken('https://anna:secret@www.yunlan.com/')).toBe(false);
  expect(isTaken(`${SITE}/@anna`)).toBe(true);
});

describe('relevance', () => {
  const topic = new Topic('青川大桥');

  test('is four times the cosine of the title plus that of the body', () => {
    expect(topic.cosine('青川大橋')).toBeCloseTo(1);
    expect(topic.cosine('青川大桥通车')).toBeCloseTo(3 / Math.sqrt(3 * 5));
    expect(topic.relevance('青川大桥', '大桥')).toBeCloseTo(4 + 1 / Math.sqrt(3));
  });

  test('knows single characters, and spelled words only whole', () => {
    expect(new Topic('雪').cosine('今夜有大雪')).toBeGreaterThan(0);
    expect(new Topic('AI').cosine('ａｉ芯片')).toBeGreaterThan(0);
    expect(new Topic('AI').cosine('rain')).toBe(0);
  });

  test('has cosines from 0 to 1', () => {
    const text = fc.string({ unit: fc.constantFrom(...'青川大桥 a1，'.split('')) });
    fc.assert(
      fc.property(text, text, (words, page) => {
        const cosine = new Topic(words).cosine(page);
        expect(cosine).toBeGreaterThanOrEqual(0);
        expect(cosine).toBeLessThan(1 + 1e-9);
      }),
    );
  });

  test('puts the heaviest link first, and those of a page off topic last', () => {
    const order = bestFirst(topic, DEFAULT_THRESHOLD);
    const place = (text: string, relevance: number, path = '/1') =>
      order({ text, url: SITE + path }, { depth: 0, relevance });
    const places = [
      place('青川大桥通车', 1),
      place('青川大桥通车', 0),
      place('更多', 1, encodeURI('/青川大桥')),
      place('更多', 4),
      place('更多', 1),
      OFF_TOPIC,
      place('更多', 0.1),
      place('更多', 0),
    ];
    expect(places).toEqual([...new Set(places)].sort((a, b) => a - b));
  });
});

describe('scope', () => {
  const follows = (url: string, settings = {}) =>
    new Scope(crawlSettings.parse({ startUrls: [SITE], ...settings })).follows(
      targetOf(url),
      'yunlan.com',
    );

  test('is the same site, its other hosts included, unless that is switched off', () => {
    expect(follows('http://news.yunlan.com/a')).toBe(true);
    expect(follows('https://www.yunlan.com:8443/a')).toBe(false);
    expect(follows('https://other.com/a')).toBe(false);
    expect(follows('https://other.com/a', { sameSite: false })).toBe(true);
  });

  test.each(['/a.JPG', '/a.pdf?v=2', '/login', '/user/register'])('leaves out %s', (path) =>
    expect(follows(SITE + path)).toBe(false),
  );

  test('goes by the patterns, of which an exclusion wins', () => {
    const patterns = { include: ['/新闻/*.html'], exclude: ['video'] };
    const paths = ['/新闻/1.html', '/新闻/video.html', '/体育/1.html'];
    expect(paths.map((path) => follows(SITE + path, patterns))).toEqual([true, false, false]);
  });

  test('matches a pattern as the regular expression would', () => {
    const from = (units: string) => fc.string({ unit: fc.constantFrom(...units.split('')) });
    fc.assert(
      fc.property(from('ab/'), from('ab*'), (text, pattern) => {
        expect(isFoundIn(text, pattern)).toBe(new RegExp(pattern.replaceAll('*', '.*')).test(text));
      }),
    );
  });
});

describe('traps', () => {
  const now = new Date('2026-03-01');

  test.each([
    ['/a/b/a/b/a/b/a/b/', true],
    ['/list?p=1&p=1&p=1&p=1', true],
    ['/calendar/2031/05', true],
    ['/day?year=2040', true],
    ['/calendar/2026/05', false],
    ['/c/2085/1.html', false],
    ['/1/1/1/1/5.html', false],
  ])('%s looks endless: %s', (path, expected) =>
    expect(looksEndless(new URL(SITE + path), now)).toBe(expected),
  );

  test('a long list is followed for as long as it leads to articles', () => {
    const watch = new TrapWatch();
    let trail = watch.notePage(`${SITE}/list/0`, undefined, false);
    for (let page = 1; page < 200; page++) {
      expect(watch.isTrap(`${SITE}/list/${page}`, trail)).toBe(false);
      watch.notePage(`${SITE}/news/${page}.html`, trail, true);
      trail = watch.notePage(`${SITE}/list/${page}`, trail, false);
    }
  });
});
