import { SECOND } from '@newsvane/shared/values/time';
import type { Queries } from '../db/pool';
import type { Stage, StageWorker } from '../work/stage';
import { lockLedger, type Ledger } from './ledger';
import { storiesOf } from './load';
import type { Report } from './matching/report';
import { StoryMemory } from './memory';
import { readArticles } from './read';
import { saveChanges } from './save';

/** With no work for this long, memory keeps only what today's news could join. */
const IDLE_TIME = 10 * SECOND;

function isSame(a: Report, b: Report | undefined): boolean {
  return (
    a.digest === b?.digest &&
    a.time === b.time &&
    a.site === b.site &&
    a.generation === b.generation
  );
}

async function assign(
  tx: Queries,
  articleIds: number[],
  ledger: Ledger,
  memory: StoryMemory,
): Promise<void> {
  const { grouping } = memory;
  await memory.recall(tx, await storiesOf(tx, articleIds));
  // Re-analysis reads a story all at once, or its old and new words would be compared.
  const groups = new Set(articleIds.flatMap((id) => grouping.groupOf(id) ?? []));
  const stale = [...groups]
    .flatMap(({ reports }) => reports)
    .filter(({ generation }) => generation < ledger.generation);
  const ids = [...new Set([...articleIds, ...stale.map(({ id }) => id)])];

  const readings = await readArticles(tx, ids, ledger);
  const openings = new Map(readings.map(({ report, opening }) => [report.id, opening]));
  const changed = readings
    .map(({ report }) => report)
    .filter((report) => !isSame(report, grouping.reportOf(report.id)));
  await memory.recallAround(
    tx,
    changed.map(({ time }) => time),
  );
  const changes = grouping.place(
    changed,
    ids.filter((id) => !openings.has(id)),
  );
  await saveChanges(tx, changes, ledger, openings);
  memory.makeRoom(changed.map(({ time }) => time));
}

function openAssigner(): StageWorker {
  let memory: StoryMemory | undefined;
  let idling: NodeJS.Timeout | undefined;
  return {
    async process(tx, articleIds) {
      clearTimeout(idling);
      const ledger = await lockLedger(tx);
      if (memory?.revision !== ledger.revision) memory = new StoryMemory(ledger);
      await assign(tx, articleIds, ledger, memory);
      idling = setTimeout(() => memory?.keepAround([Date.now()]), IDLE_TIME).unref();
    },
  };
}

export const storiesStage: Stage = { name: 'stories', batchSize: 500, open: openAssigner };
