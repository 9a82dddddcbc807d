import type { Queries } from '../db/pool';
import type { Ledger } from './ledger';
import { loadGroups, storiesOnDays } from './load';
import { daysAround } from './matching/days';
import { Grouping } from './matching/grouping';

/** Articles that memory may hold beyond what its first batch needed and half as many again. */
const SPARE_ARTICLES = 10_000;

/** The stored stories that the assigner has needed so far, each one whole. */
export class StoryMemory {
  readonly grouping: Grouping;
  private readonly revision: number;
  private readonly lastStoredId: number;
  private readonly days = new Set<number>();
  private readonly storyIds = new Set<number>();
  private capacity = Infinity;

  constructor(ledger: Ledger) {
    this.grouping = new Grouping(ledger.lastStoryId);
    this.revision = ledger.revision;
    this.lastStoredId = ledger.lastStoryId;
  }

  /** False once an analyst has changed a story, or when it is time to let the past go. */
  isFitFor(ledger: Ledger): boolean {
    if (this.capacity === Infinity) this.capacity = 1.5 * this.grouping.size + SPARE_ARTICLES;
    return ledger.revision === this.revision && this.grouping.size <= this.capacity;
  }

  /** Loads every story that an article from one of these times could join. */
  async recallAround(db: Queries, times: number[]): Promise<void> {
    const days = [...new Set(times.flatMap(daysAround))].filter((day) => !this.days.has(day));
    await this.recall(db, await storiesOnDays(db, days));
    for (const day of days) this.days.add(day);
  }

  async recall(db: Queries, storyIds: number[]): Promise<void> {
    // Memory is ahead of the database for a story that it has loaded or founded.
    const missing = storyIds.filter((id) => id <= this.lastStoredId && !this.storyIds.has(id));
    for (const group of await loadGroups(db, missing)) this.grouping.restore(group);
    for (const id of missing) this.storyIds.add(id);
  }
}
