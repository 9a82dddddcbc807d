import { inParts } from '@newsvane/shared/values/collections';
import { SECOND } from '@newsvane/shared/values/time';
import { and, eq, sql } from 'drizzle-orm';
import { Piscina } from 'piscina';
import { insertRows, isAmong } from '../db/bulk';
import type { Queries } from '../db/pool';
import { builtEntry } from '../paths';
import { countWork, isWaitingFor } from '../work/pending';
import type { Stage, StageWorker } from '../work/stage';
import { buildSegment } from './index/build';
import { endsSegment, planMerge } from './index/merge-plan';
import { lengthOf, type BuiltSegment, type Catalogue, type IndexedArticle } from './index/segment';
import { deletePages, writePages } from './pages';
import { searchArticles, searchSegments } from './tables';
import { loadTexts } from './texts';

const LOADED_AT_ONCE = 200;

/** In characters. A smaller segment is built sooner than a thread would start. */
const WORTH_A_THREAD = 200_000;

const LULL_MS = 200;
const LONG_BACKLOG = 2000;

function sizeOf(articles: readonly IndexedArticle[]): number {
  return articles.reduce((sum, { title, body }) => sum + title.length + body.length, 0);
}

async function dropSegment(tx: Queries, id: number): Promise<void> {
  await tx.delete(searchSegments).where(eq(searchSegments.id, id));
  await deletePages(tx, id);
}

/** Marks the articles' present entries as out of date, and drops a segment that has no others. */
async function strikeOff(tx: Queries, articleIds: readonly number[]): Promise<void> {
  const isOfArticles = isAmong(searchArticles.articleId, articleIds);
  const entries = await tx.select().from(searchArticles).where(isOfArticles);
  if (entries.length === 0) return;
  await tx.delete(searchArticles).where(isOfArticles);

  for (const id of new Set(entries.map(({ segmentId }) => segmentId))) {
    const own = entries.filter(({ segmentId }) => segmentId === id);
    const size = own.reduce((sum, entry) => sum + entry.size, 0);
    const isThisSegment = eq(searchSegments.id, id);
    if (await tx.$count(searchSegments, and(isThisSegment, eq(searchSegments.size, size)))) {
      await dropSegment(tx, id);
      continue;
    }
    const ids = own.map(({ articleId }) => `${articleId},`).join('');
    await tx
      .update(searchSegments)
      .set({
        size: sql`${searchSegments.size} - ${size}`,
        struck: sql`concat(${searchSegments.struck}, ${ids})`,
      })
      .where(isThisSegment);
  }
}

async function writeSegment(tx: Queries, { catalogue, postings }: BuiltSegment): Promise<void> {
  const { ids, starts } = catalogue;
  const [{ insertId: segmentId }] = await tx.insert(searchSegments).values({
    size: starts.at(-1) ?? 0,
    struck: '',
    catalogue: JSON.stringify(catalogue),
  });
  await writePages(tx, segmentId, postings);
  const entries = ids.map((articleId, index) => ({
    articleId,
    segmentId,
    size: lengthOf(catalogue, index),
  }));
  await insertRows(tx, searchArticles, entries);
}

/** The articles of the next segments to merge. */
async function articlesToMerge(tx: Queries): Promise<number[]> {
  const sizes = await tx
    .select({ id: searchSegments.id, size: searchSegments.size })
    .from(searchSegments);
  const segmentIds = planMerge(sizes);
  if (segmentIds.length === 0) return [];
  const segments = await tx
    .select({ catalogue: searchSegments.catalogue })
    .from(searchSegments)
    .where(isAmong(searchSegments.id, segmentIds));
  const ids = segments.flatMap(({ catalogue }) => (JSON.parse(catalogue) as Catalogue).ids);
  const current = await tx
    .select({ id: searchArticles.articleId })
    .from(searchArticles)
    .where(
      and(isAmong(searchArticles.articleId, ids), isAmong(searchArticles.segmentId, segmentIds)),
    );
  return current.map(({ id }) => id);
}

class Indexer implements StageWorker {
  private readonly pool = new Piscina<IndexedArticle[], BuiltSegment>({
    filename: builtEntry('build-segment'),
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: 10 * SECOND,
  });

  /** A merge indexes its articles afresh, which needs no code of its own and is nearly as quick. */
  async process(tx: Queries, articleIds: number[]): Promise<void> {
    for (let ids = articleIds; ids.length > 0; ids = await articlesToMerge(tx)) {
      await strikeOff(tx, ids);
      await this.index(tx, ids);
    }
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }

  private async index(tx: Queries, ids: number[]): Promise<void> {
    let articles: IndexedArticle[] = [];
    let left = ids.length;
    for (const part of inParts(ids, LOADED_AT_ONCE)) {
      articles.push(...(await loadTexts(tx, part)));
      left -= part.length;
      const size = sizeOf(articles);
      if (size === 0 || !endsSegment(size, (left * size) / articles.length)) continue;
      const built = size < WORTH_A_THREAD ? buildSegment(articles) : await this.pool.run(articles);
      await writeSegment(tx, built);
      articles = [];
    }
  }
}

/** Small segments are soon merged, and so built twice. A writer pauses while stories lag behind. */
async function expectsMore(db: Queries, quietMs: number): Promise<boolean> {
  return quietMs < LULL_MS || (await countWork(db, isWaitingFor('stories'))) > LONG_BACKLOG;
}

export const searchStage: Stage = {
  name: 'search',
  batchSize: 4000,
  expectsMore,
  open: () => new Indexer(),
};
