import type { Queries } from '../db/pool';
import type { Stage, StageWorker } from '../work/stage';
import { lockLedger, type Ledger } from './ledger';
import { storiesOf } from './load';
import type { Group } from './matching/group';
import type { Report } from './matching/report';
import { summarise } from './matching/summary';
import { StoryMemory } from './memory';
import { readReports, type FreshReport } from './read';
import { saveChanges } from './save';

function isSame(a: Report, b: Report): boolean {
  return a.digest === b.digest && a.time === b.time && a.site === b.site;
}

/** One batch of the queue, taken an article at a time so that its size makes no difference. */
class Batch {
  private readonly fresh = new Map<number, FreshReport>();

  constructor(
    private readonly tx: Queries,
    private readonly ledger: Ledger,
    private readonly memory: StoryMemory,
  ) {}

  async assign(articleIds: number[]): Promise<void> {
    const { tx, ledger, memory } = this;
    const { grouping } = memory;
    await this.read(articleIds);
    await memory.recall(tx, await storiesOf(tx, articleIds));

    for (const id of articleIds) {
      const report = await this.fresh.get(id)?.report;
      const home = grouping.groupOf(id);
      const earlier = grouping.reportOf(id);
      if (!report) grouping.remove(id);
      else if (!home || !earlier) grouping.place([report]);
      else if (earlier.generation < ledger.generation) await this.regroup(home);
      else if (!isSame(earlier, report)) grouping.place([report]);
    }
    await saveChanges(tx, grouping.takeChanges(), ledger);
  }

  private async read(articleIds: number[]): Promise<void> {
    const unread = articleIds.filter((id) => !this.fresh.has(id));
    if (unread.length === 0) return;
    const reports = await readReports(this.tx, unread, this.ledger);
    for (const [id, entry] of reports) this.fresh.set(id, entry);
    const times = [...reports.values()].map(({ time }) => time);
    await this.memory.recallAround(this.tx, times);
  }

  /** Takes a story apart and places its articles again. Its id follows the one that titled it. */
  private async regroup(group: Group): Promise<void> {
    const { representative } = summarise(group.reports);
    const ids = [...new Set([representative, ...group.reports].map(({ id }) => id))];
    await this.read(ids);
    const reports = await Promise.all(ids.flatMap((id) => this.fresh.get(id)?.report ?? []));
    this.memory.grouping.place(reports);
  }
}

function openAssigner(): StageWorker {
  let memory: StoryMemory | undefined;
  return {
    async process(tx, articleIds) {
      const ledger = await lockLedger(tx);
      if (!memory?.isFitFor(ledger)) memory = new StoryMemory(ledger);
      await new Batch(tx, ledger, memory).assign(articleIds);
    },
  };
}

export const storiesStage: Stage = { name: 'stories', batchSize: 500, open: openAssigner };
