import { HOUR } from '@newsvane/shared/values/time';
import { normPeriod, Norms, type FigureHour } from '../../server/src/attention/norms';
import { contains } from '../../server/src/attention/period';
import { curveFrom } from '../../server/src/attention/runs';
import { SiteHourSums } from '../../server/src/attention/site-hours';
import { momentumOf } from '../../server/src/attention/state';
import type { Track } from '../../server/src/attention/track';

export interface Topic {
  id: string;
  start: number;
  /** In each hour from `start`; null is unmeasured. */
  reads: (number | null)[];
}

/** Hourly reads as running totals. After an unmeasured hour the total is found anew. */
function tracksOf({ start, reads }: Topic): Track[] {
  const curves: { times: number[]; totals: number[] }[] = [];
  let total = 0;
  for (const [hour, count] of reads.entries()) {
    if (count === null) continue;
    if (reads[hour - 1] == null) {
      curves.push({ times: [start + hour * HOUR], totals: [total] });
    }
    total += count;
    curves.at(-1)?.times.push(start + (hour + 1) * HOUR);
    curves.at(-1)?.totals.push(total);
  }
  return curves.map(({ times, totals }) => ({
    site: 'weibo',
    newsTime: times[0] ?? start,
    curves: [curveFrom('topicViews', times, totals)],
    listings: [],
  }));
}

/** The index of the hour in which a topic first reaches a level, or Infinity. */
export function hourReaching({ reads }: Topic, level: number): number {
  const hour = reads.findIndex((count) => count !== null && count >= level);
  return hour < 0 ? Infinity : hour;
}

/**
 * Goes through the hours in order, and gives the index of the hour at whose end the server would
 * first have called each topic rising. Only hours before a topic reaches `level` are asked about.
 */
export function replay(topics: readonly Topic[], level: number): Map<Topic, number> {
  const followed = topics.map((topic) => ({
    topic,
    tracks: tracksOf(topic),
    deadline: hourReaching(topic, level),
  }));
  const sums = new SiteHourSums();
  for (const track of followed.flatMap(({ tracks }) => tracks)) sums.add(track);
  const siteHours = sums
    .rows()
    .filter((row): row is FigureHour => row.measure === 'topicViews')
    .sort((a, b) => a.hour - b.hour);

  const marks = new Map<Topic, number>();
  for (const { hour: hourStart } of siteHours) {
    // An hour's sums come from the readings at its two ends, so none of these looks ahead.
    const norms = new Norms(siteHours.filter(({ hour }) => contains(normPeriod(hourStart), hour)));
    for (const { topic, tracks, deadline } of followed) {
      const hour = (hourStart - topic.start) / HOUR;
      if (marks.has(topic) || hour >= deadline || topic.reads[hour] == null) continue;
      if (momentumOf(tracks, hourStart + HOUR, norms).state === 'rising') marks.set(topic, hour);
    }
  }
  return marks;
}
