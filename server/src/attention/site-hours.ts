import { entryOf } from '@newsvane/shared/values/collections';
import { DAY, HOUR } from '@newsvane/shared/values/time';
import { flowsOf, shareOf, type Flow } from './flows';
import { floorTo } from './period';
import type { Measure, SiteHour } from './tables';
import type { Track } from './track';

/** Of a longer gap between readings only the end is counted: it may be years long. */
const LONGEST_COUNTED = DAY;

/** Adds up what articles put into their sites' hours, or take out of them. */
export class SiteHourSums {
  private readonly channels = new Map<string, Map<number, SiteHour>>();

  add(track: Track, sign: 1 | -1 = 1): void {
    this.hoursOf('articles', track.site)(floorTo(track.newsTime, HOUR)).amount += sign;
    for (const flow of flowsOf(track)) this.addFlow(flow, track.site, sign);
  }

  /** Leaves out the hours in which everything cancelled out. */
  rows(): SiteHour[] {
    return [...this.channels.values()]
      .flatMap((hours) => [...hours.values()])
      .filter((row) => row.amount || row.amountByPace || row.measuredMs || row.articleDays);
  }

  private addFlow({ figure, spans }: Flow, site: string, sign: number): void {
    const rowAt = this.hoursOf(figure, site);
    let countedDay: number | undefined;
    for (const span of spans) {
      const logPace = Math.log2(1 + shareOf(span, 0, HOUR));
      const wholeBy = (time: number): number => Math.round(shareOf(span, span.from, time));
      for (let from = Math.max(span.from, span.to - LONGEST_COUNTED); from < span.to;) {
        const row = rowAt(floorTo(from, HOUR));
        const to = Math.min(row.hour + HOUR, span.to);
        const amount = wholeBy(to) - wholeBy(from);
        row.amount += sign * amount;
        row.amountByPace += sign * Math.round(amount * logPace);
        row.measuredMs += sign * (to - from);
        if (floorTo(from, DAY) !== countedDay) row.articleDays += sign;
        countedDay = floorTo(from, DAY);
        from = to;
      }
    }
  }

  private hoursOf(measure: Measure, site: string): (hour: number) => SiteHour {
    const hours = entryOf(this.channels, `${measure} ${site}`, () => new Map<number, SiteHour>());
    const nothing = { amount: 0, amountByPace: 0, measuredMs: 0, articleDays: 0 };
    // Counted in hours, a key is a small integer, which a map finds fastest.
    return (hour) => entryOf(hours, hour / HOUR, () => ({ measure, hour, site, ...nothing }));
  }
}
