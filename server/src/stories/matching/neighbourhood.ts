import { DAY } from '@newsvane/shared/values/time';
import type { Report } from './report';

/** How many days before and after its own an article looks for its story. */
const REACH_DAYS = 2;

export function dayOf(time: number): number {
  return Math.floor(time / DAY);
}

export function daysAround(time: number): number[] {
  return Array.from({ length: 2 * REACH_DAYS + 1 }, (_, step) => dayOf(time) - REACH_DAYS + step);
}

interface Day {
  size: number;
  postings: Map<string, Report[]>;
}

/** Finds the reports that are near in time and share words. */
export class Neighbourhood {
  private readonly days = new Map<number, Day>();

  add(report: Report): void {
    const day: Day = this.days.get(dayOf(report.time)) ?? { size: 0, postings: new Map() };
    this.days.set(dayOf(report.time), day);
    day.size++;
    for (const word of report.terms.keys()) {
      const reports = day.postings.get(word);
      if (reports) reports.push(report);
      else day.postings.set(word, [report]);
    }
  }

  remove(report: Report): void {
    const day = this.days.get(dayOf(report.time));
    if (!day) return;
    day.size--;
    for (const word of report.terms.keys()) {
      const reports = day.postings.get(word);
      reports?.splice(reports.indexOf(report), 1);
    }
  }

  around(time: number): { rarity: (word: string) => number; near: (report: Report) => Report[] } {
    const days = daysAround(time).flatMap((day) => this.days.get(day) ?? []);
    const size = days.reduce((sum, day) => sum + day.size, 0);
    const known = new Map<string, number>();
    const rarity = (word: string): number => {
      let value = known.get(word);
      if (value === undefined) {
        const count = days.reduce((sum, day) => sum + (day.postings.get(word)?.length ?? 0), 0);
        known.set(word, (value = Math.log((size + 50) / (count + 1))));
      }
      return value;
    };
    const near = (report: Report): Report[] => {
      const scores = new Map<Report, number>();
      const words = [...report.terms].map(([word, count]) => ({
        word,
        weight: Math.log1p(count) * rarity(word),
      }));
      for (const { word, weight } of words.sort((a, b) => b.weight - a.weight).slice(0, 16)) {
        for (const other of days.flatMap((day) => day.postings.get(word) ?? [])) {
          if (other !== report) scores.set(other, (scores.get(other) ?? 0) + weight);
        }
      }
      const ranked = [...scores].sort(([a, x], [b, y]) => y - x || a.id - b.id);
      return ranked.slice(0, 5).map(([other]) => other);
    };
    return { rarity, near };
  }
}
