import { and, eq, gte, lt, or } from 'drizzle-orm';
import { isAmong } from '../db/bulk';
import type { Queries } from '../db/pool';
import { startOf } from './matching/days';
import type { Group } from './matching/group';
import { byTime, toReport } from './matching/report';
import { articleTerms, storyArticles } from './tables';

/** The stories that have an article on any of these days. */
export async function storiesOnDays(db: Queries, days: number[]): Promise<number[]> {
  if (days.length === 0) return [];
  const periods = days.map((day) =>
    and(
      gte(articleTerms.newsTime, new Date(startOf(day))),
      lt(articleTerms.newsTime, new Date(startOf(day + 1))),
    ),
  );
  const rows = await db
    .selectDistinct({ storyId: storyArticles.storyId })
    .from(articleTerms)
    .innerJoin(storyArticles, eq(storyArticles.articleId, articleTerms.articleId))
    .where(or(...periods));
  return rows.map((row) => row.storyId);
}

/** The stories that these articles are in. */
export async function storiesOf(db: Queries, articleIds: number[]): Promise<number[]> {
  const rows = await db
    .selectDistinct({ storyId: storyArticles.storyId })
    .from(storyArticles)
    .where(isAmong(storyArticles.articleId, articleIds));
  return rows.map((row) => row.storyId);
}

/** Stories with all their articles, as the matcher sees them. */
export async function loadGroups(db: Queries, storyIds: number[]): Promise<Group[]> {
  if (storyIds.length === 0) return [];
  const rows = await db
    .select({
      storyId: storyArticles.storyId,
      settled: storyArticles.settled,
      score: storyArticles.score,
      id: articleTerms.articleId,
      newsTime: articleTerms.newsTime,
      site: articleTerms.site,
      title: articleTerms.title,
      wording: articleTerms.wording,
      contentDigest: articleTerms.contentDigest,
      generation: articleTerms.generation,
    })
    .from(storyArticles)
    .innerJoin(articleTerms, eq(articleTerms.articleId, storyArticles.articleId))
    .where(isAmong(storyArticles.storyId, storyIds));

  const groups = new Map<number, Group>();
  for (const { storyId, settled, score, newsTime, contentDigest, ...fields } of rows) {
    const group: Group = groups.get(storyId) ?? { id: storyId, reports: [], settled: new Set() };
    groups.set(storyId, group);
    const report = toReport({
      ...fields,
      time: newsTime.getTime(),
      digest: contentDigest.toString('hex'),
    });
    report.score = score;
    group.reports.push(report);
    if (settled) group.settled.add(report.id);
  }
  for (const { reports } of groups.values()) reports.sort(byTime);
  return [...groups.values()];
}
