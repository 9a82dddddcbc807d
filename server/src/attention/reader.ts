import type { ReplyOf, ValidRequestOf } from '@newsvane/shared/api/endpoint';
import { FIGURES } from '@newsvane/shared/api/figures';
import type { ArticleDetail, ArticleRow, listArticles } from '@newsvane/shared/api/reader';
import type { StoryDetail } from '@newsvane/shared/api/stories';
import { groupBy } from '@newsvane/shared/values/collections';
import { and, desc, eq, type SQL } from 'drizzle-orm';
import { summaryColumns, toSummary } from '../articles/summary';
import {
  articleRevisions,
  articles,
  articleTexts,
  readings,
  type Reading,
} from '../articles/tables';
import { isAmong } from '../db/bulk';
import { isInPeriod } from '../db/period';
import type { Queries } from '../db/pool';
import { stories, storyArticles } from '../stories/tables';
import { totalsOf } from './score';
import { staysOf } from './stay';
import { summariseStories } from './summaries';
import type { Track } from './track';
import { tracksOfArticles } from './track-store';

function bestRankOf(tracks: Track[]): number | null {
  const listings = tracks.flatMap((track) => track.listings);
  const ranks = listings.flatMap(staysOf).flatMap(({ rank }) => rank ?? []);
  return ranks.length > 0 ? ranks.reduce((a, b) => Math.min(a, b)) : null;
}

/** Earliest first. */
async function loadArticleRows(db: Queries, condition: SQL): Promise<ArticleRow[]> {
  const rows = await db
    .select({
      article: summaryColumns,
      story: { id: stories.id, title: stories.title, articleCount: stories.articleCount },
    })
    .from(articles)
    .leftJoin(storyArticles, eq(storyArticles.articleId, articles.id))
    .leftJoin(stories, eq(stories.id, storyArticles.storyId))
    .where(condition);
  const ids = rows.map(({ article }) => article.id);
  const tracksById = groupBy(await tracksOfArticles(db, ids), ({ articleId }) => articleId);
  return rows
    .sort(
      ({ article: a }, { article: b }) =>
        a.newsTime.getTime() - b.newsTime.getTime() || a.id - b.id,
    )
    .map(({ article, story }) => {
      const tracks = tracksById.get(article.id) ?? [];
      return {
        ...toSummary(article),
        totals: totalsOf(tracks).totals,
        bestRank: bestRankOf(tracks),
        story,
      };
    });
}

/** Articles with their figures and stories, in the order of `ids`. Unknown ids are left out. */
export async function articleRows(db: Queries, ids: readonly number[]): Promise<ArticleRow[]> {
  const rows = await loadArticleRows(db, isAmong(articles.id, ids));
  const byId = new Map(rows.map((row) => [row.id, row]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}

export async function pageOfArticles(
  db: Queries,
  { site, limit, offset, ...period }: ValidRequestOf<typeof listArticles>['query'],
): Promise<ReplyOf<typeof listArticles>> {
  const isInScope = and(
    isInPeriod(articles.newsTime, period),
    site && isAmong(articles.site, site),
  );
  const [total, page] = await Promise.all([
    db.$count(articles, isInScope),
    db
      .select({ id: articles.id })
      .from(articles)
      .where(isInScope)
      // The order of the index, which spares a sort.
      .orderBy(desc(articles.newsTime), desc(articles.site), desc(articles.id))
      .limit(limit)
      .offset(offset),
  ]);
  return {
    total,
    articles: await articleRows(
      db,
      page.map(({ id }) => id),
    ),
  };
}

function describeReading(reading: Reading): ArticleDetail['readings'][number] {
  const known = FIGURES.filter((figure) => reading[figure] !== null);
  return {
    observedAt: reading.observedAt.toISOString(),
    list: reading.list || null,
    figures: Object.fromEntries(known.map((figure) => [figure, reading[figure]])),
  };
}

export async function articleDetail(db: Queries, id: number): Promise<ArticleDetail | undefined> {
  const [[row], [content], revisions, allReadings] = await Promise.all([
    articleRows(db, [id]),
    db
      .select({ author: articles.author, firstSeenAt: articles.firstSeenAt, text: articleTexts })
      .from(articles)
      .leftJoin(articleTexts, eq(articleTexts.articleId, articles.id))
      .where(eq(articles.id, id)),
    db.select().from(articleRevisions).where(eq(articleRevisions.articleId, id)),
    db
      .select()
      .from(readings)
      .where(eq(readings.articleId, id))
      .orderBy(readings.observedAt, readings.list),
  ]);
  if (!row || !content) return undefined;
  return {
    ...row,
    body: content.text?.body ?? '',
    author: content.author,
    images: content.text?.images ?? [],
    firstSeenAt: content.firstSeenAt.toISOString(),
    revisions: revisions
      .sort((a, b) => b.replacedAt.getTime() - a.replacedAt.getTime())
      .map(({ replacedAt, title, body }) => ({
        replacedAt: replacedAt.toISOString(),
        title,
        body,
      })),
    readings: allReadings.map(describeReading),
  };
}

export async function storyDetail(db: Queries, id: number): Promise<StoryDetail | undefined> {
  const [[summary], rows] = await Promise.all([
    summariseStories(db, [id]),
    loadArticleRows(db, eq(storyArticles.storyId, id)),
  ]);
  return summary && { ...summary, articles: rows.map(({ story: _story, ...article }) => article) };
}
