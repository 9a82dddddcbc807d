import { articleInput, type ArticleInput } from '@newsvane/shared/api/articles';
import { FIGURES } from '@newsvane/shared/api/figures';
import type { RejectedRow } from '@newsvane/shared/api/files';
import { readingFigures, readingInput, type ReadingInput } from '@newsvane/shared/api/readings';
import { NAMES_NO_ARTICLE } from '../../articles/accept';
import { storeArticles, storeReadings } from '../../articles/store';
import { articles } from '../../articles/tables';
import { isAmong } from '../../db/bulk';
import { transact, type Queries } from '../../db/pool';
import { muteArticles } from '../../watches/matching/mute';
import { rejectInvalid } from './invalid';
import { rejection, type Fields, type FileRow, type Place } from './rows';

const articleWithFigures = articleInput.extend(readingFigures.shape);

export interface ValidRow {
  place: Place;
  article?: ArticleInput & Partial<ReadingInput>;
  reading?: ReadingInput;
}

export interface StoredBatch {
  articles: number;
  readings: number;
  rejected: RejectedRow[];
}

function has(fields: Fields, name: string): boolean {
  const value = fields[name];
  return typeof value === 'string' ? value.trim() !== '' : value != null;
}

/** A row with `observedAt` is a reading, and an article as well if it has a text. */
export function validateRow(row: FileRow): ValidRow | RejectedRow {
  if ('reason' in row) return row;
  const { place, fields } = row;

  // A crawler's file may say when each article was fetched, and have no figures at all.
  const hasFigures = FIGURES.some((figure) => has(fields, figure));
  const isReading = has(fields, 'observedAt') && (hasFigures || !has(fields, 'title'));
  const reading = isReading ? readingInput.safeParse(fields) : undefined;
  const schema = isReading ? articleInput : articleWithFigures;
  const article = !isReading || has(fields, 'body') ? schema.safeParse(fields) : undefined;

  const error = reading?.error ?? article?.error;
  if (error) return rejectInvalid(place, fields, error);
  return { place, article: article?.data, reading: reading?.data };
}

/**
 * Figures with no time of their own are dated with their article. Dated today, they would rank an
 * archive among today's news, and add a reading at each import of the same file.
 */
async function undatedReadings(
  tx: Queries,
  inputs: NonNullable<ValidRow['article']>[],
  ids: number[],
): Promise<ReadingInput[]> {
  const counted = inputs
    .map((input, index) => ({ input, id: ids[index] ?? 0 }))
    .filter(({ input }) => FIGURES.some((figure) => input[figure] !== undefined));
  if (counted.length === 0) return [];
  const rows = await tx
    .select({ id: articles.id, newsTime: articles.newsTime })
    .from(articles)
    .where(isAmong(articles.id, ids));
  const timeOf = new Map(rows.map(({ id, newsTime }) => [id, newsTime]));
  return counted.map(({ input, id }) => ({ ...input, observedAt: timeOf.get(id) ?? new Date() }));
}

export function storeBatch(db: Queries, rows: ValidRow[]): Promise<StoredBatch> {
  const articleInputs = rows.flatMap(({ article }) => article ?? []);
  const readingRows = rows.flatMap(({ place, reading }) => (reading ? { place, reading } : []));

  return transact(db, async (tx) => {
    const articleIds = await storeArticles(tx, articleInputs);
    const readings = [
      ...readingRows.map(({ reading }) => reading),
      ...(await undatedReadings(tx, articleInputs, articleIds)),
    ];
    const readIds = await storeReadings(tx, readings);
    await muteArticles(tx, [...articleIds, ...readIds.filter((id) => id !== undefined)]);
    const rejected = readingRows
      .filter((_, index) => readIds[index] === undefined)
      .map(({ place }) => rejection(place, NAMES_NO_ARTICLE, { code: 'no-such-article' }));
    return { articles: articleIds.length, readings: readings.length - rejected.length, rejected };
  });
}
