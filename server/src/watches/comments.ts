import type { ReplyOf } from '@newsvane/shared/api/endpoint';
import type { listStoryComments } from '@newsvane/shared/api/watches';
import { DAY, HOUR } from '@newsvane/shared/values/time';
import { and, eq, gte, min } from 'drizzle-orm';
import { summaryColumns, toSummary } from '../articles/summary';
import { articles } from '../articles/tables';
import { currentOwners } from '../channels/owner';
import { requestComments } from '../crawl/comments/comments';
import { commentPages } from '../crawl/comments/tables';
import { isAmong } from '../db/bulk';
import { transact, type Queries } from '../db/pool';
import { findStory } from '../stories/corrections';
import { storyArticles } from '../stories/tables';
import { watches, watchMatches } from './tables';

/** Comments are read when an article is matched, and again this long afterwards. */
const READ_AGAIN_AFTER = [HOUR, 6 * HOUR, DAY];
const READ_UNTIL = 2 * DAY;

export async function requestWatchedComments(db: Queries, now: Date): Promise<void> {
  const isRecent = gte(watchMatches.matchedAt, new Date(now.getTime() - READ_UNTIL));
  const owners = [...(await currentOwners(db)).keys()];
  const recent = await db
    .select({ articleId: watchMatches.articleId, matchedAt: min(watchMatches.matchedAt) })
    .from(watchMatches)
    .innerJoin(watches, eq(watches.id, watchMatches.watchId))
    .where(and(isRecent, isAmong(watches.owner, owners)))
    .groupBy(watchMatches.articleId);
  if (recent.length === 0) return;
  const wanted = recent.map(({ articleId, matchedAt }) => {
    const age = now.getTime() - (matchedAt ?? now).getTime();
    return { articleId, round: READ_AGAIN_AFTER.filter((after) => after <= age).length };
  });
  await transact(db, (tx) => requestComments(tx, wanted));
}

export async function commentsOfStory(
  db: Queries,
  id: number,
): Promise<ReplyOf<typeof listStoryComments>> {
  const storyId = await findStory(db, id);
  const rows = await db
    .select({
      article: summaryColumns,
      readAt: commentPages.readAt,
      comments: commentPages.comments,
    })
    .from(storyArticles)
    .innerJoin(commentPages, eq(commentPages.articleId, storyArticles.articleId))
    .innerJoin(articles, eq(articles.id, storyArticles.articleId))
    .where(eq(storyArticles.storyId, storyId));
  return {
    pages: rows.map(({ article, readAt, comments }) => ({
      article: toSummary(article),
      readAt: readAt.toISOString(),
      comments,
    })),
  };
}
