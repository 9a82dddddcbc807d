import { usualShare } from './background';
import { dayOf, REACH_DAYS } from './days';
import type { Report } from './report';
import { KEY_COUNT, keyIn } from './terms';

/** The background table counts for as much as this many stories. */
const BACKGROUND_STORIES = 500;

/** The key that every story has. */
const ANY = KEY_COUNT;

/** How common terms are around one day. */
export interface Climate {
  /** How many stories have the term. */
  count: (key: number) => number;
  /** Its inverse document frequency. */
  rarity: (key: number) => number;
}

function keysByDay(reports: Report[]): Map<number, Set<number>> {
  const days = new Map<number, Set<number>>();
  for (const { time, terms } of reports) {
    const keys = days.get(dayOf(time)) ?? new Set([ANY]);
    days.set(dayOf(time), keys);
    for (const entry of terms) keys.add(keyIn(entry));
  }
  return days;
}

/**
 * Counts the stories that have each term, day by day. Counting articles would make a large event's
 * own words look common, and the event would then fall into pieces.
 */
export class Frequencies {
  private readonly days = new Map<number, Map<number, number>>();
  /** For each key, the day that it was last asked about and then the answer, kept up to date. */
  private readonly answers = new Int32Array(2 * (KEY_COUNT + 1));

  /** Counts these reports as one story, or stops doing so. */
  tally(reports: Report[], change: 1 | -1): void {
    for (const [day, keys] of keysByDay(reports)) this.add(day, keys, change);
  }

  /** Counts two stories as one from now on. */
  join(smaller: Report[], larger: Report[]): void {
    this.addShared(smaller, larger, -1);
  }

  /** Counts one story as two from now on. */
  part(smaller: Report[], larger: Report[]): void {
    this.addShared(smaller, larger, 1);
  }

  around(time: number): Climate {
    const day = dayOf(time);
    const nearby: Map<number, number>[] = [];
    for (let other = day - REACH_DAYS; other <= day + REACH_DAYS; other++) {
      const counts = this.days.get(other);
      if (counts) nearby.push(counts);
    }
    const { answers } = this;
    const count = (key: number): number => {
      if (answers[2 * key] !== day) {
        let sum = 0;
        for (const counts of nearby) sum += counts.get(key) ?? 0;
        answers[2 * key] = day;
        answers[2 * key + 1] = sum;
      }
      return answers[2 * key + 1] ?? 0;
    };
    const total = count(ANY) + BACKGROUND_STORIES;
    return {
      count,
      rarity: (key) => Math.log((total + 1) / (count(key) + BACKGROUND_STORIES * usualShare(key))),
    };
  }

  private addShared(smaller: Report[], larger: Report[], change: 1 | -1): void {
    if (larger.length === 0) return;
    for (const [day, keys] of keysByDay(smaller)) {
      const sameDay = larger.filter(({ time }) => dayOf(time) === day);
      const shared = sameDay.length > 0 ? [ANY] : [];
      for (const { terms } of sameDay) {
        for (const entry of terms) if (keys.delete(keyIn(entry))) shared.push(keyIn(entry));
      }
      this.add(day, shared, change);
    }
  }

  private add(day: number, keys: Iterable<number>, change: number): void {
    const counts = this.days.get(day) ?? new Map<number, number>();
    this.days.set(day, counts);
    const { answers } = this;
    for (const key of keys) {
      counts.set(key, (counts.get(key) ?? 0) + change);
      if (Math.abs((answers[2 * key] ?? 0) - day) <= REACH_DAYS) {
        answers[2 * key + 1] = (answers[2 * key + 1] ?? 0) + change;
      }
    }
  }
}
