import { sql } from 'drizzle-orm';
import { articleTexts } from '../articles/tables';
import { incoming, insertRows, isAmong } from '../db/bulk';
import type { Queries } from '../db/pool';
import type { Group } from './matching/grouping';
import { summarise } from './matching/summary';
import { stories } from './tables';

const EXTRACT_LENGTH = 160;

/** Writes each story's title, keywords, extract, size and period. An analyst's name for it stays. */
export async function describeStories(tx: Queries, groups: Group[]): Promise<void> {
  const summaries = groups.map((group) => ({ group, ...summarise(group.reports) }));
  const openings = await tx
    .select({
      id: articleTexts.articleId,
      text: sql<string>`left(${articleTexts.body}, ${EXTRACT_LENGTH})`,
    })
    .from(articleTexts)
    .where(
      isAmong(
        articleTexts.articleId,
        summaries.flatMap(({ ranked }) => ranked[0]?.id ?? []),
      ),
    );
  const openingOf = new Map(openings.map(({ id, text }) => [id, text]));
  const rows = summaries.map(({ group, ranked, keywords }) => ({
    id: group.id,
    title: ranked[0]?.title ?? '',
    keywords,
    extract: openingOf.get(ranked[0]?.id ?? 0) ?? '',
    articleCount: group.reports.length,
    firstAt: new Date(group.reports[0]?.time ?? 0),
    lastAt: new Date(group.reports.at(-1)?.time ?? 0),
  }));
  await insertRows(tx, stories, rows, {
    title: sql`if(${stories.isNamed}, ${stories.title}, ${incoming(stories.title)})`,
    keywords: incoming(stories.keywords),
    extract: incoming(stories.extract),
    articleCount: incoming(stories.articleCount),
    firstAt: incoming(stories.firstAt),
    lastAt: incoming(stories.lastAt),
  });
}
