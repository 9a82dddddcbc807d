import { DAY, HOUR } from '@newsvane/shared/values/time';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compare, periodBefore } from './comparison';
import { gapsOf, type Evidence } from './gaps';

/** Hours 0 to 47 are the period before, and 48 to 95 the period. */
const PERIOD = { from: 2 * DAY, to: 4 * DAY };
const BOTH = { from: 0, to: 4 * DAY };

const range = (from: number, to: number) => Array.from({ length: to - from }, (_, at) => from + at);
const inMs = (hours: number[]) => hours.map((hour) => hour * HOUR);
const runs = (hours: number[], sourceId = 1, answered = true) =>
  inMs(hours).map((hour) => ({ hour, sourceId, answered }));

function site(name: string, evidence: Partial<Evidence>): Evidence {
  return { site: name, since: 0, runs: [], listedHours: [], articleHours: [], ...evidence };
}

function gapHours(evidence: Partial<Evidence>) {
  return gapsOf(site('a', evidence), BOTH).map((gap) => [
    gap.cause,
    gap.from / HOUR,
    gap.to / HOUR,
  ]);
}

/** Each site has one article in each of its `articleHours`. */
function compareSites(...sites: Evidence[]) {
  const countsFrom = (first: number) =>
    new Map(
      sites.map((one) => [
        one.site,
        inMs(range(first, first + 48)).map((hour) => Number(one.articleHours.includes(hour))),
      ]),
    );
  return compare(PERIOD, sites, { now: countsFrom(48), before: countsFrom(0) });
}

test('a night without articles is no gap, but hours without a poll are', () => {
  const days = range(0, 96).filter((hour) => hour % 24 >= 8);
  expect(gapHours({ articleHours: inMs(days) })).toEqual([]);
  expect(gapHours({ runs: runs([...range(0, 30), ...range(35, 90)]) })).toEqual([
    ['silent', 30, 35],
    ['silent', 90, 96],
  ]);
});

test('a source that runs twice a day has no gap between its runs', () => {
  expect(gapHours({ runs: runs([8, 20, 32, 44, 56, 68, 80, 92]) })).toEqual([]);
});

test('articles that were found late do not hide an outage', () => {
  const polled = runs([...range(0, 30), ...range(40, 96)]);
  expect(gapHours({ runs: polled, articleHours: inMs(range(0, 96)) })).toEqual([
    ['silent', 30, 40],
  ]);
});

test("one source's failure is a gap while the site's others answer", () => {
  const search = [...runs([10], 2), ...runs([11, 13], 2, false), ...runs([20], 2)];
  expect(gapHours({ runs: [...runs(range(0, 96)), ...search] })).toEqual([['failing', 11, 20]]);
});

test('a new site, a new source of an old site and a stray page are not growth', () => {
  const always = { runs: runs(range(0, 96)), articleHours: inMs(range(0, 96)) };
  const compared = compareSites(
    site('steady', always),
    site('added', { runs: runs(range(60, 96)), articleHours: inMs(range(60, 96)) }),
    site('dropped', { runs: runs(range(0, 20)), articleHours: inMs(range(0, 20)) }),
    site('widened', { ...always, runs: [...always.runs, ...runs(range(60, 96), 2)] }),
    site('late', { runs: runs(range(44, 96)), articleHours: inMs(range(44, 96)) }),
    site('stray', { articleHours: inMs([3, 50, 51]) }),
  );
  expect(compared.sites).toEqual([{ site: 'steady', now: 48, before: 48 }]);
  expect(Object.fromEntries(compared.excluded)).toEqual({
    new: ['added'],
    ended: ['dropped'],
    changed: ['widened'],
    patchy: ['late'],
    occasional: ['stray'],
  });
});

test('the backlog of a first run does not make the next period a fall', () => {
  const started = site('a', { since: -DAY, listedHours: inMs(range(0, 96)) });
  const [now, before] = [Array(48).fill(2), [50, ...Array(47).fill(2)]];
  const counts = { now: new Map([['a', now]]), before: new Map([['a', before]]) };
  expect(compare(PERIOD, [started], counts)).toMatchObject({ now: 94, before: 94 });
});

test('a part of a day is compared with the same hours of the day before', () => {
  expect(periodBefore({ from: 56 * HOUR, to: 60 * HOUR })).toEqual({
    from: 32 * HOUR,
    to: 36 * HOUR,
  });
  expect(periodBefore(PERIOD)).toEqual({ from: 0, to: PERIOD.from });
});

test('a search that answered with nothing before makes new mentions growth', () => {
  const searched = site('a', { runs: runs(range(0, 96)), articleHours: inMs([70, 71, 72]) });
  expect(compareSites(searched)).toMatchObject({ before: 0, now: 3, skipsHours: false });
});

test('an outage at any time shows no change in a steady flow', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 65 }),
      fc.integer({ min: 3, max: 30 }),
      (start, hours) => {
        const awake = range(0, 96).filter((hour) => hour < start || hour >= start + hours);
        const compared = compareSites(site('a', { runs: runs(awake), articleHours: inMs(awake) }));
        expect(compared).toMatchObject({ now: 47 - hours, before: 47 - hours, skipsHours: true });
      },
    ),
    { seed: 7 },
  );
});
