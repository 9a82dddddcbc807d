import { DAY } from '@newsvane/shared/values/time';
import { and, eq, gte, lt, or } from 'drizzle-orm';
import { isAmong } from '../db/bulk';
import type { Queries } from '../db/pool';
import type { Group } from './matching/grouping';
import { decodeTerms } from './matching/terms';
import { articleTerms, storyArticles } from './tables';

/** The stories that have an article on any of these days. */
export async function storiesOnDays(db: Queries, days: number[]): Promise<number[]> {
  if (days.length === 0) return [];
  const periods = days.map((day) =>
    and(
      gte(articleTerms.newsTime, new Date(day * DAY)),
      lt(articleTerms.newsTime, new Date((day + 1) * DAY)),
    ),
  );
  const rows = await db
    .selectDistinct({ storyId: storyArticles.storyId })
    .from(articleTerms)
    .innerJoin(storyArticles, eq(storyArticles.articleId, articleTerms.articleId))
    .where(or(...periods));
  return rows.map((row) => row.storyId);
}

/** Stories with all their articles, as the matcher sees them. */
export async function loadGroups(db: Queries, storyIds: number[]): Promise<Group[]> {
  if (storyIds.length === 0) return [];
  const rows = await db
    .select({
      storyId: storyArticles.storyId,
      settled: storyArticles.settled,
      id: articleTerms.articleId,
      newsTime: articleTerms.newsTime,
      site: articleTerms.site,
      title: articleTerms.title,
      terms: articleTerms.terms,
    })
    .from(storyArticles)
    .innerJoin(articleTerms, eq(articleTerms.articleId, storyArticles.articleId))
    .where(isAmong(storyArticles.storyId, storyIds));

  const groups = new Map<number, Group>();
  for (const { storyId, settled, id, newsTime, site, title, terms } of rows) {
    const group: Group = groups.get(storyId) ?? { id: storyId, reports: [], settled: new Set() };
    groups.set(storyId, group);
    group.reports.push({ id, time: newsTime.getTime(), site, title, terms: decodeTerms(terms) });
    if (settled) group.settled.add(id);
  }
  return [...groups.values()];
}
