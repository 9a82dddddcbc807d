import { HOUR, MINUTE } from '@newsvane/shared/values/time';
import fc from 'fast-check';
import type { Reading } from '../../server/src/articles/tables';
import { Norms, type FigureHour } from '../../server/src/attention/norms';
import { SiteHourSums } from '../../server/src/attention/site-hours';
import { trackOf, type Track } from '../../server/src/attention/track';

/** Midnight in Beijing. */
export const START = Date.parse('2025-03-10T00:00:00+08:00');

export type Figures = Partial<Omit<Reading, 'articleId' | 'observedAt'>>;

/** Times are in hours from `START`. */
export interface Sample {
  site: string;
  published?: number | undefined;
  readings: [hours: number, figures: Figures][];
}

export function at(hours: number): number {
  return START + Math.round((hours * HOUR) / MINUTE) * MINUTE;
}

export function trackFrom({ site, published, readings }: Sample): Track {
  const counters = {
    views: null,
    comments: null,
    participants: null,
    likes: null,
    topicViews: null,
  };
  const rows = readings.map(([hours, figures]) => ({
    ...counters,
    articleId: 1,
    observedAt: new Date(at(hours)),
    list: site,
    rank: null,
    heat: null,
    ...figures,
  }));
  const earliest = Math.min(published ?? Infinity, ...readings.map(([hours]) => hours));
  const publishedAt = published === undefined ? null : new Date(at(published));
  return trackOf({ site, publishedAt, newsTime: new Date(at(earliest)) }, rows);
}

export function normsFrom(tracks: readonly Track[]): Norms {
  const sums = new SiteHourSums();
  for (const track of tracks) sums.add(track);
  return new Norms(sums.rows().filter((row): row is FigureHour => row.measure !== 'articles'));
}

export const anyHours = fc.integer({ min: 0, max: 72 * 60 }).map((minutes) => minutes / 60);

const anyFigures: fc.Arbitrary<Figures> = fc
  .record(
    { views: fc.nat(1e6), comments: fc.nat(50), heat: fc.nat(1e5), rank: fc.nat(50) },
    { requiredKeys: [], noNullPrototype: true },
  )
  .filter((figures) => Object.keys(figures).length > 0);

/** Its totals may fall, and its readings may precede its publication. */
export const anySample: fc.Arbitrary<Sample> = fc
  .record({
    site: fc.constantFrom('north', 'south', 'west'),
    published: fc.option(anyHours, { nil: undefined }),
    readings: fc.uniqueArray(fc.tuple(anyHours, anyFigures), {
      selector: ([hours]) => hours,
      maxLength: 8,
    }),
  })
  .filter(({ published, readings }) => published !== undefined || readings.length > 0);
