import type { ArticleSummary } from '@newsvane/shared/api/articles';
import type { ReprintFamily } from '@newsvane/shared/api/reprints';
import { inParts } from '@newsvane/shared/values/collections';
import { and, eq, sql } from 'drizzle-orm';
import { summaryColumns, toSummary } from '../articles/summary';
import { articles, articleTexts } from '../articles/tables';
import { isAmong } from '../db/bulk';
import { plainText } from '../db/columns';
import type { Queries } from '../db/pool';
import { stories, storyArticles } from '../stories/tables';
import { kinOf } from '../threads/read';
import { COMPARED_LENGTH, fingerprintOf } from './fingerprint';
import { Originals } from './originals';

// Nothing about reprints is stored. They cost an import nothing, and are right after any edit,
// deletion, correction or late arrival.

/** How much of the rest of its thread a story is compared with. */
const KIN_STORIES = 20;
const KIN_ARTICLES = 100;

/** Other requests are served between two pages of texts. */
const PAGE_SIZE = 50;

/** A copy that comes days late starts a story of its own, but in the same thread. */
async function closeKinOf(db: Queries, storyId: number): Promise<number[]> {
  const kin = (await kinOf(db, storyId)).slice(0, KIN_STORIES);
  const rows = await db
    .select({ id: stories.id, size: stories.articleCount })
    .from(stories)
    .where(isAmong(stories.id, kin));
  const sizes = new Map(rows.map(({ id, size }) => [id, size]));
  let total = 0;
  // The last one taken may pass the limit, so that the closest is compared whatever its size.
  return kin.filter((id) => {
    const hasRoom = total < KIN_ARTICLES;
    total += sizes.get(id) ?? 0;
    return hasRoom;
  });
}

async function readBodies(db: Queries, ids: number[]): Promise<Map<number, string>> {
  const rows = await db
    .select({
      id: articleTexts.articleId,
      body: sql<string>`left(${plainText(articleTexts.body)}, ${COMPARED_LENGTH})`,
    })
    .from(articleTexts)
    .where(isAmong(articleTexts.articleId, ids));
  return new Map(rows.map(({ id, body }) => [id, body]));
}

/** Takes articles from the earliest on. */
async function sortIntoFamilies(db: Queries, all: ArticleSummary[]): Promise<ReprintFamily[]> {
  const originals = new Originals();
  const families = new Map<number, ReprintFamily>();
  for (const page of inParts(all, PAGE_SIZE)) {
    const bodies = await readBodies(
      db,
      page.map(({ id }) => id),
    );
    for (const article of page) {
      const fingerprint = fingerprintOf(article.title, bodies.get(article.id) ?? '');
      const match = originals.add(article.id, fingerprint);
      const family = match && families.get(match.originalId);
      if (family) family.reprints.push({ ...article, overlap: match.overlap });
      else families.set(article.id, { original: article, reprints: [] });
    }
  }
  return [...families.values()].filter(({ reprints }) => reprints.length > 0);
}

export function idsIn({ original, reprints }: ReprintFamily): number[] {
  return [original, ...reprints].map(({ id }) => id);
}

/** The families that have an article of this story, the largest first. */
export async function familiesOf(db: Queries, storyId: number): Promise<ReprintFamily[]> {
  const storyIds = [storyId, ...(await closeKinOf(db, storyId))];
  const rows = await db
    .select({ ...summaryColumns, storyId: storyArticles.storyId })
    .from(storyArticles)
    .innerJoin(articles, eq(articles.id, storyArticles.articleId))
    .where(and(isAmong(storyArticles.storyId, storyIds), eq(articles.hasBody, true)))
    .orderBy(articles.newsTime, articles.id);
  const own = new Set(rows.filter((row) => row.storyId === storyId).map(({ id }) => id));
  if (own.size === 0 || rows.length < 2) return [];

  const families = await sortIntoFamilies(db, rows.map(toSummary));
  return families
    .filter((family) => idsIn(family).some((id) => own.has(id)))
    .sort((a, b) => b.reprints.length - a.reprints.length);
}
