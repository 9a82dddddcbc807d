import type { Vocabulary } from '@newsvane/shared/api/words';
import { insertRows } from '../db/bulk';
import type { Queries } from '../db/pool';
import { storyLedger } from './tables';

export type Ledger = Omit<typeof storyLedger.$inferSelect, 'id' | 'vocabulary'> & {
  vocabulary: Vocabulary;
};

export async function readLedger(db: Queries): Promise<Ledger> {
  const [row] = await db.select().from(storyLedger);
  return {
    revision: row?.revision ?? 0,
    generation: row?.generation ?? 0,
    lastStoryId: row?.lastStoryId ?? 0,
    vocabulary: row?.vocabulary ?? { words: [], stopWords: [] },
  };
}

/** Makes this transaction the only one that changes stories, until it ends. */
export async function lockLedger(tx: Queries): Promise<Ledger> {
  // Writing the row locks it, whether or not it was there.
  await insertRows(tx, storyLedger, [{ id: 1 }], {});
  return readLedger(tx);
}
