import type { Queries } from '../db/pool';
import type { Ledger } from './ledger';
import { loadGroups, storiesOnDays } from './load';
import { dayOf, daysAround } from './matching/days';
import { Grouping } from './matching/grouping';

/** Memory may grow by a quarter and by this many articles before it lets other days go. */
const SPARE_ARTICLES = 3000;
const GROWTH = 1.25;

/** The stored stories of the days that the assigner is working on, each one whole. */
export class StoryMemory {
  readonly grouping: Grouping;
  /** It is out of date once an analyst has changed a story. */
  readonly revision: number;
  private readonly days = new Set<number>();
  private capacity = SPARE_ARTICLES;

  constructor(ledger: Ledger) {
    this.grouping = new Grouping(ledger.lastStoryId);
    this.revision = ledger.revision;
  }

  /** Loads every story that an article from one of these times could join. */
  async recallAround(db: Queries, times: number[]): Promise<void> {
    const days = daysAround(times).filter((day) => !this.days.has(day));
    await this.recall(db, await storiesOnDays(db, days));
    for (const day of days) this.days.add(day);
  }

  async recall(db: Queries, storyIds: number[]): Promise<void> {
    const missing = storyIds.filter((id) => !this.grouping.has(id));
    this.grouping.restore(await loadGroups(db, missing));
  }

  /** Forgets the stories that no article from these times could join, if memory is full. */
  makeRoom(times: number[]): void {
    if (this.grouping.size <= this.capacity) return;
    // A batch that changed nothing has still had its stories loaded.
    const wanted = times.length > 0 ? new Set(daysAround(times)) : this.days;
    for (const day of this.days) if (!wanted.has(day)) this.days.delete(day);
    this.grouping.retain(({ reports }) => reports.some(({ time }) => this.days.has(dayOf(time))));
    this.capacity = GROWTH * this.grouping.size + SPARE_ARTICLES;
  }
}
