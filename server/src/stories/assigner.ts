import { inParts } from '@newsvane/shared/values/collections';
import type { Queries } from '../db/pool';
import type { Stage, StageWorker } from '../work/stage';
import { lockLedger, type Ledger } from './ledger';
import { storiesOf } from './load';
import { dayOf, daysAround } from './matching/days';
import type { Report } from './matching/report';
import { StoryMemory } from './memory';
import { startReading, type Reading } from './read';
import { saveChanges } from './save';

const PLACED_AT_ONCE = 500;

function isSame(a: Report, b: Report | undefined): boolean {
  return (
    a.digest === b?.digest &&
    a.time === b.time &&
    a.site === b.site &&
    a.generation === b.generation
  );
}

/**
 * Re-analysis reads a story's neighbouring days at once, or their old and new words would be
 * compared. Its other days wait, since each would bring all the news around it into memory.
 */
function withStaleKin(articleIds: number[], ledger: Ledger, { grouping }: StoryMemory): number[] {
  const groups = new Set(articleIds.flatMap((id) => grouping.groupOf(id) ?? []));
  const times = articleIds.flatMap((id) => grouping.reportOf(id)?.time ?? []);
  const days = new Set(daysAround(times));
  const stale = [...groups]
    .flatMap(({ reports }) => reports)
    .filter(({ generation, time }) => generation < ledger.generation && days.has(dayOf(time)));
  return [...new Set([...articleIds, ...stale.map(({ id }) => id)])];
}

class Batch {
  constructor(
    private readonly tx: Queries,
    private readonly ledger: Ledger,
    private readonly memory: StoryMemory,
  ) {}

  /** The later parts are cut into words, in another thread, while the earlier ones are placed. */
  async assign(articleIds: number[]): Promise<void> {
    const { tx, ledger, memory } = this;
    await memory.recall(tx, await storiesOf(tx, articleIds));
    const parts = [];
    for (const part of inParts(articleIds, PLACED_AT_ONCE)) {
      const ids = withStaleKin(part, ledger, memory);
      parts.push({ ids, readings: await startReading(tx, ids, ledger) });
    }
    const times: number[] = [];
    for (const { ids, readings } of parts) times.push(...(await this.place(ids, await readings())));
    memory.makeRoom(times);
  }

  /** Returns the times of the articles that came, changed or went. */
  private async place(ids: number[], readings: Reading[]): Promise<number[]> {
    const { tx, ledger, memory } = this;
    const { grouping } = memory;
    const openings = new Map(readings.map(({ report, opening }) => [report.id, opening]));
    const gone = ids.filter((id) => !openings.has(id));
    const changed = readings
      .map(({ report }) => report)
      .filter((report) => !isSame(report, grouping.reportOf(report.id)));
    const replaced = [...gone, ...changed.map(({ id }) => id)].flatMap(
      (id) => grouping.reportOf(id) ?? [],
    );
    const times = [...changed, ...replaced].map(({ time }) => time);
    await memory.recallAround(tx, times);
    await saveChanges(tx, grouping.place(changed, gone), ledger, openings);
    return times;
  }
}

function openAssigner(): StageWorker {
  let memory: StoryMemory | undefined;
  return {
    async process(tx, articleIds) {
      const ledger = await lockLedger(tx);
      if (memory?.revision !== ledger.revision) memory = new StoryMemory(ledger);
      await new Batch(tx, ledger, memory).assign(articleIds);
    },
  };
}

export const storiesStage: Stage = { name: 'stories', batchSize: 2000, open: openAssigner };
