import { language } from '@newsvane/shared/ui/i18n';
import { HOUR } from '@newsvane/shared/values/time';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seriesBySite, sumOf } from './by-site';
import { trendToCsv } from './csv';
import { cropTrend, pan, spanOf } from './zoom';

const axis = { start: '2026-01-05T15:00:00.000Z', stepMs: HOUR, steps: 3 };

test('a table has local times, leaves unmeasured cells empty and runs no title as a formula', () => {
  language.value = 'en';
  const series = [{ label: '=HYPERLINK("x"),1', values: [0, null, -2] }];
  expect(trendToCsv({ axis, series }).split('\r\n')).toEqual([
    '\uFEFFTime (Asia/Shanghai),"\'=HYPERLINK(""x""),1"',
    '2026-01-05 23:00,0',
    '2026-01-06 00:00,',
    '2026-01-06 01:00,-2',
    '',
  ]);
});

test('zooming keeps every step that overlaps the span, at its own time', () => {
  const { from, to } = spanOf(axis);
  const trend = { axis, series: [{ label: 'a', values: [1, 2, 3] }] };
  expect(cropTrend(trend, { from: from + 1.5 * HOUR, to: to + 9 * HOUR })).toEqual({
    axis: { start: '2026-01-05T16:00:00.000Z', stepMs: HOUR, steps: 2 },
    series: [{ label: 'a', values: [2, 3] }],
  });
});

test('panning stops at the bounds and keeps its length', () => {
  const bounds = { from: 0, to: 100 };
  expect(pan({ from: 10, to: 50 }, 1, bounds)).toEqual({ from: 30, to: 70 });
  expect(pan({ from: 10, to: 50 }, -1, bounds)).toEqual({ from: 0, to: 40 });
});

test('however many sites there are, their bands lose nothing and differ in colour', () => {
  const values = fc.array(fc.option(fc.nat(1000)), { minLength: 3, maxLength: 3 });
  const parts = fc.uniqueArray(fc.record({ site: fc.domain(), values }), {
    selector: ({ site }) => site,
    maxLength: 30,
    size: 'max',
  });
  fc.assert(
    fc.property(parts, (sites) => {
      const bands = seriesBySite(sites);
      expect(sumOf(bands.flatMap((band) => band.values))).toBe(
        sumOf(sites.flatMap((site) => site.values)),
      );
      expect(new Set(bands.map((band) => band.colour)).size).toBe(bands.length);
    }),
    { numRuns: 40 },
  );
});
