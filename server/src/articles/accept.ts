import { articleInput } from '@newsvane/shared/api/articles';
import type { Rejection } from '@newsvane/shared/api/fields';
import { readingInput } from '@newsvane/shared/api/readings';
import { transact, type Queries } from '../db/pool';
import { validateRows } from '../http/rows';
import { storeArticles, storeReadings } from './store';

export const NAMES_NO_ARTICLE = 'names no stored article; give it a title to create one';

/** Stores the good rows of a request, and says what is wrong with the others. */
export async function acceptArticles(db: Queries, rows: readonly unknown[]): Promise<Rejection[]> {
  const { valid, rejected } = validateRows(articleInput, rows);
  await transact(db, (tx) => storeArticles(tx, valid));
  return rejected;
}

export async function acceptReadings(db: Queries, rows: readonly unknown[]): Promise<Rejection[]> {
  const { valid, indexes, rejected } = validateRows(readingInput, rows);
  const articleIds = await transact(db, (tx) => storeReadings(tx, valid));
  const unknown = indexes
    .filter((_, position) => articleIds[position] === undefined)
    .map((index) => ({ index, reason: NAMES_NO_ARTICLE }));
  return [...rejected, ...unknown].toSorted((a, b) => a.index - b.index);
}
