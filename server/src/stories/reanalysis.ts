import type { Vocabulary } from '@newsvane/shared/api/words';
import { and, eq, isNotNull, sql } from 'drizzle-orm';
import { articles } from '../articles/tables';
import { transact, type Queries } from '../db/pool';
import { pendingWork, TEXT_STAGES } from '../work/tables';
import { lockLedger } from './ledger';
import { storyLedger } from './tables';

export function saveVocabulary(db: Queries, { words, stopWords }: Vocabulary): Promise<Vocabulary> {
  const vocabulary = { words: [...new Set(words)], stopWords: [...new Set(stopWords)] };
  return transact(db, async (tx) => {
    await lockLedger(tx);
    await tx.update(storyLedger).set({ vocabulary });
    return vocabulary;
  });
}

/** Queues every article to be read and grouped afresh, oldest first, and counts them. */
export function queueReanalysis(db: Queries): Promise<number> {
  return transact(db, async (tx) => {
    const { generation } = await lockLedger(tx);
    await tx.update(storyLedger).set({ generation: generation + 1 });
    // What was set aside gets another try with the rest.
    await tx
      .delete(pendingWork)
      .where(and(eq(pendingWork.stage, 'stories'), isNotNull(pendingWork.failure)));
    for (const stage of TEXT_STAGES) {
      await tx.execute(sql`
        insert into ${pendingWork} (${pendingWork.stage}, ${pendingWork.firstId})
        select ${stage}, ${articles.id} from ${articles}
        order by ${articles.newsTime}, ${articles.id}`);
    }
    return tx.$count(articles);
  });
}
