import type { Scope } from '@newsvane/shared/api/fields';
import type { Mark } from '@newsvane/shared/api/marks';
import { tracksOfStories } from '../attention/track-store';
import { isAmong } from '../db/bulk';
import type { Database, Queries } from '../db/pool';
import { Matches, type Match } from '../search/index/matches';
import { readQuery } from '../search/interpret';
import { findMatches } from '../search/searcher';
import { resolveStoryId } from '../stories/redirects';
import { storyArticles } from '../stories/tables';
import { loadMarks } from './marks';
import type { StoredWatch } from './tables';

type Subject = Pick<StoredWatch, 'query' | 'storyId'>;

export interface PlacedArticle extends Match {
  /** Null until it has been analysed. */
  storyId: number | null;
}

export interface Member extends PlacedArticle {
  mark: Mark;
}

/** Unlike a search, a watch never falls back from a sentence to its words. */
export async function matchesOf(db: Database, { query, storyId }: Subject): Promise<Matches> {
  if (query) return findMatches(db, await readQuery(db, query));
  const id = await resolveStoryId(db, storyId ?? 0);
  const tracks = id ? (await tracksOfStories(db, [id])).get(id) : undefined;
  return Matches.from(
    (tracks ?? []).map(({ articleId, newsTime, site }) => ({
      id: articleId,
      time: newsTime,
      site,
      score: 0,
    })),
  );
}

/** Latest first. */
export async function placeInStories(db: Queries, matches: Matches): Promise<PlacedArticle[]> {
  const ids = matches.map(({ id }) => id);
  const rows = await db
    .select({ id: storyArticles.articleId, storyId: storyArticles.storyId })
    .from(storyArticles)
    .where(isAmong(storyArticles.articleId, ids));
  const storyOf = new Map(rows.map(({ id, storyId }) => [id, storyId]));
  return matches
    .map((match) => ({ ...match, storyId: storyOf.get(match.id) ?? null }))
    .sort((a, b) => b.time - a.time || b.id - a.id);
}

/** All that a watch matches in a period of the archive, with its marks, latest first. */
export async function membersOf(db: Database, watch: StoredWatch, scope: Scope): Promise<Member[]> {
  const matches = await matchesOf(db, watch);
  matches.narrowTo(scope);
  const placed = await placeInStories(db, matches);
  const marks = await loadMarks(db, [watch.id]);
  return placed.map((article) => ({
    ...article,
    mark: marks.ofArticle({ watchId: watch.id, articleId: article.id, storyId: article.storyId }),
  }));
}

export function isRelevant({ mark }: Member): boolean {
  return mark.tone !== 'irrelevant';
}

/** The articles that count in a watch's figures: those not marked irrelevant. */
export async function watchedArticles(
  db: Database,
  watch: StoredWatch,
  scope: Scope,
): Promise<Member[]> {
  return (await membersOf(db, watch, scope)).filter(isRelevant);
}
