import { sumOf } from '@newsvane/shared/values/collections';
import { DAY, HOUR, MINUTE } from '@newsvane/shared/values/time';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  anyHours,
  anySample,
  at,
  normsFrom,
  trackFrom,
  type Sample,
} from '../../../test/support/readings';
import { axisOf, CHART_STEPS } from './axis';
import { lifeOf } from './flows';
import { scoreOf, totalsOf } from './score';
import { SiteHourSums } from './site-hours';
import { trendOf } from './trend';

const ZONE = 'Asia/Shanghai';
const between = (from: number, to: number) => ({ from: at(from), to: at(to) });

function hourlyTrend(samples: Sample[], hours: number, listed = new Map<string, number[]>()) {
  const tracks = samples.map(trackFrom);
  return trendOf(tracks, axisOf(between(0, hours), hours, ZONE), normsFrom(tracks), listed);
}

const views = (...pairs: [number, number][]): Sample['readings'] =>
  pairs.map(([hours, count]) => [hours, { views: count }]);

describe('curves', () => {
  test('a first reading is spread from publication, and the time after the last is unmeasured', () => {
    const { figures } = hourlyTrend(
      [{ site: 'a', published: 1, readings: views([3, 200], [4, 500]) }],
      6,
    );
    expect(figures).toEqual([
      {
        figure: 'views',
        site: 'a',
        growth: [null, 100, 100, 300, null, null],
        total: [null, 100, 200, 500, null, null],
      },
    ]);
  });

  test('with no publication time the first reading is a baseline', () => {
    const trend = hourlyTrend([{ site: 'a', readings: views([1.5, 4e10], [3, 4e10 + 30]) }], 3);
    expect(trend.figures[0]?.growth).toEqual([null, 10, 20]);
    expect(trend.figures[0]?.total).toEqual([null, 4e10 + 10, 4e10 + 30]);
  });

  test('an article that is no longer read stays in the total', () => {
    const early = { site: 'a', published: 0, readings: views([1, 50]) };
    const late = { site: 'a', published: 3, readings: views([4, 7]) };
    expect(hourlyTrend([early, late], 4).figures[0]?.total).toEqual([50, null, null, 57]);
  });

  test("a chart that ends with its last reading ends on that reading's total", () => {
    const tracks = [trackFrom({ site: 'a', published: 0, readings: views([1, 50], [2, 80]) })];
    const axis = axisOf(lifeOf(tracks[0]!), 3, ZONE);
    expect(trendOf(tracks, axis, normsFrom(tracks), new Map()).figures[0]?.total).toEqual([
      50, 80, 80,
    ]);
  });

  test('a site that was last read before the period keeps its standing total', () => {
    const { figures } = hourlyTrend([{ site: 'a', published: -9, readings: views([-5, 50]) }], 2);
    expect(figures).toMatchObject([{ totalBefore: 50, total: [null, null] }]);
  });

  test('a total can fall, and recovering from the fall earns nothing', () => {
    const readings = views([1, 100], [2, 40], [3, 100]);
    const trend = hourlyTrend([{ site: 'a', published: 0, readings }], 3);
    expect(trend.figures[0]?.growth).toEqual([100, -60, 60]);
    expect(trend.index.slice(1)).toEqual([0, 0]);
  });

  test('a list shows the best place, and nothing while the story is off it', () => {
    const first: Sample = {
      site: 'a',
      readings: [
        [0, { rank: 9, heat: 5 }],
        [3, { rank: 2 }],
      ],
    };
    const second: Sample = { site: 'a', readings: [[0, { rank: 4, heat: 8 }]] };
    expect(hourlyTrend([first, second], 5).lists).toEqual([
      { list: 'a', rank: [4, null, null, 2, null], heat: [8, null, null, null, null] },
    ]);
  });

  test('the index is zero where a list was read without the story', () => {
    const story: Sample = { site: 'a', readings: [[1, { rank: 1 }]] };
    expect(hourlyTrend([story], 4, new Map([['a', [0, 1, 2]]])).index).toEqual([0, 2, 0, null]);
  });

  test('a step that is measured in part is drawn only once it passes the one before', () => {
    const growthWith = (last: number) => {
      const readings = views([1, 100], [2, 200], [2.5, last]);
      return hourlyTrend([{ site: 'a', published: 0, readings }], 3).figures[0];
    };
    expect(growthWith(250)).toMatchObject({ growth: [100, 100, null], total: [100, 200, 250] });
    expect(growthWith(900)?.growth).toEqual([100, 100, 700]);
  });

  test('a count that a page has rounded down is no fall', () => {
    const totalAfter = (count: number) =>
      totalsOf([trackFrom({ site: 'a', readings: views([1, 427_311], [2, count]) })]).totals.views;
    expect([420_000, 427_000, 410_000, 420_001].map(totalAfter)).toEqual([
      427_311, 427_311, 410_000, 420_001,
    ]);
  });

  test('a reading ten years after publication costs a day of site hours', () => {
    const sums = new SiteHourSums();
    sums.add(trackFrom({ site: 'a', published: -87_600, readings: views([0, 876_000]) }));
    const hours = sums.rows().filter(({ measure }) => measure === 'views');
    expect(hours.map(({ amount }) => amount)).toEqual(Array(24).fill(10));
  });
});

describe('the index', () => {
  function indexes(stories: Sample[][]) {
    const tracks = stories.map((story) => story.map(trackFrom));
    const norms = normsFrom(tracks.flat());
    return tracks.map((story) => scoreOf(story, between(0, 6), norms)?.index);
  }

  test('weighs a figure against its own site', () => {
    const onSite = (site: string, count: number) => [
      { site, published: 0, readings: views([4, count]) },
    ];
    const stories = [
      onSite('large', 150_000),
      onSite('large', 50_000),
      onSite('small', 150),
      onSite('small', 50),
    ];
    expect(indexes(stories)).toEqual([2.5, 1.5, 2.5, 1.5].map((index) => expect.closeTo(index)));
  });

  test('counts outlets for more than follow-ups', () => {
    const from = (...sites: string[]) =>
      sites.map((site) => ({ site, published: 1, readings: [] }));
    expect(indexes([from('a', 'b', 'c'), from('a', 'a', 'a')])).toEqual([3, 1.5]);
  });

  test.each([
    [{ rank: 1 }, { rank: 20 }],
    [{ heat: 9000 }, { heat: 300 }],
  ])('puts %o on a list before %o', (...places) => {
    const [higher, lower] = indexes(places.map((place) => [{ site: 'a', readings: [[1, place]] }]));
    expect(higher).toBeGreaterThan(lower!);
  });
});

describe('axes', () => {
  test.each([
    [HOUR, MINUTE],
    [DAY, 15 * MINUTE],
    [30 * DAY, 6 * HOUR],
    [3600 * DAY, 20 * DAY],
  ])('a period of %d ms has steps of %d ms', (length, stepMs) => {
    expect(axisOf({ from: at(0), to: at(0) + length }, CHART_STEPS, ZONE).stepMs).toBe(stepMs);
  });

  test.each([
    ['Asia/Shanghai', '2025-03-09T16:00:00Z'],
    ['Asia/Kolkata', '2025-03-09T18:30:00Z'],
    ['America/Bogota', '2025-03-09T05:00:00Z'],
  ])('days begin at midnight in %s', (zone, midnight) => {
    expect(axisOf(between(5, 720), 36, zone).start).toBe(Date.parse(midnight));
  });
});

describe('for any readings', () => {
  const anyStory = fc.array(anySample, { minLength: 1, maxLength: 6 });
  const anyPeriod = fc
    .tuple(anyHours, anyHours)
    .map(([a, b]) => between(Math.min(a, b), Math.max(a, b) + 0.1));

  test('order and repetition change nothing', () => {
    const rearranged = anySample.chain((sample) => {
      const twice = [
        ...sample.readings,
        ...sample.readings.filter(([, { rank, heat }]) => (rank ?? heat) === undefined),
      ];
      return fc.tuple(fc.constant(sample), fc.shuffledSubarray(twice, { minLength: twice.length }));
    });
    fc.assert(
      fc.property(rearranged, ([sample, readings]) => {
        expect(trackFrom({ ...sample, readings })).toEqual(trackFrom(sample));
      }),
    );
  });

  test("a total is the sum of each article's latest value, and its curve ends there", () => {
    fc.assert(
      fc.property(anyStory, (story) => {
        const latest = story.flatMap(({ readings }) => {
          const known = readings.filter(([, figures]) => figures.views !== undefined);
          return known.sort(([a], [b]) => a - b).at(-1)?.[1].views ?? [];
        });
        const { totals, coverage } = totalsOf(story.map(trackFrom));
        expect(totals.views).toBe(latest.length > 0 ? sumOf(latest, Number) : undefined);
        expect(coverage.views ?? 0).toBe(latest.length);
        const curves = hourlyTrend(story, 73).figures.filter(({ figure }) => figure === 'views');
        const ends = curves.map(({ total }) => total.filter((value) => value !== null).at(-1));
        expect(sumOf(ends, Number)).toBe(totals.views ?? 0);
      }),
    );
  });

  test('the steps of a curve add up to the score of its period', () => {
    fc.assert(
      fc.property(anyStory, anyHours, (story, start) => {
        // By then no step is waiting for a reading.
        const period = between(start, 240);
        const tracks = story.map(trackFrom);
        const trend = trendOf(tracks, axisOf(period, 36, ZONE), normsFrom(tracks), new Map());
        const growth = trend.figures.flatMap((curve) =>
          curve.figure === 'views' ? curve.growth : [],
        );
        expect(sumOf(trend.index, Number)).toBeCloseTo(trend.score.index, 1);
        expect(Math.abs(sumOf(growth, Number) - (trend.score.growth.views ?? 0))).toBeLessThan(1);
      }),
    );
  });

  test('merging stories adds up their growth', () => {
    fc.assert(
      fc.property(anyStory, anyStory, anyPeriod, (one, other, period) => {
        const norms = normsFrom([]);
        const growthOf = (story: Sample[]) =>
          scoreOf(story.map(trackFrom), period, norms)?.growth.views ?? 0;
        expect(growthOf([...other, ...one])).toBeCloseTo(growthOf(one) + growthOf(other), 3);
      }),
    );
  });

  test("taking articles out of a site's hours leaves no trace", () => {
    fc.assert(
      fc.property(anyStory, anyStory, (kept, removed) => {
        const [direct, roundabout] = [new SiteHourSums(), new SiteHourSums()];
        for (const sample of kept) direct.add(trackFrom(sample));
        for (const sample of [...removed, ...kept]) roundabout.add(trackFrom(sample));
        for (const sample of removed) roundabout.add(trackFrom(sample), -1);
        const lines = (sums: SiteHourSums) =>
          sums
            .rows()
            .map((row) => JSON.stringify(row))
            .sort();
        expect(lines(roundabout)).toEqual(lines(direct));
      }),
    );
  });
});
