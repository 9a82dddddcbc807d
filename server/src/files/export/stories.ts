import type { ValidRequestOf } from '@newsvane/shared/api/endpoint';
import type { ExportFilter } from '@newsvane/shared/api/files';
import type { listStories, StorySummary } from '@newsvane/shared/api/stories';
import { and, eq, gt } from 'drizzle-orm';
import { articles } from '../../articles/tables';
import { rankStories } from '../../attention/ranking';
import { summariseStories } from '../../attention/summaries';
import { isInPeriod } from '../../db/period';
import type { Database } from '../../db/pool';
import { storyArticles } from '../../stories/tables';
import { threadIdsOf } from '../../threads/read';
import { idPages, isSelected } from './selection';
import type { Row, Table } from './table';
import { figureColumns, figureValues } from './totals';

const STORY_COLUMNS = [
  'title',
  'id',
  'state',
  'firstAt',
  'lastAt',
  'articleCount',
  'sites',
  'keywords',
  ...figureColumns('total'),
  ...figureColumns('covered'),
];

function toRow(story: StorySummary): Row {
  const { id, title, state, articleCount, sites, keywords } = story;
  return {
    id,
    title,
    state,
    articleCount,
    sites,
    keywords,
    firstAt: new Date(story.firstAt),
    lastAt: new Date(story.lastAt),
    ...figureValues('total', story.totals),
    ...figureValues('covered', story.coverage),
  };
}

/** The stories of the selected articles. */
export async function storiesTable(db: Database, filter: ExportFilter): Promise<Table> {
  const condition = and(await isSelected(db, filter), isInPeriod(articles.newsTime, filter));
  const storyIds = idPages((after, limit) =>
    db
      .selectDistinct({ id: storyArticles.storyId })
      .from(storyArticles)
      .innerJoin(articles, eq(articles.id, storyArticles.articleId))
      .where(and(condition, gt(storyArticles.storyId, after)))
      .orderBy(storyArticles.storyId)
      .limit(limit),
  );

  async function* pages(): AsyncGenerator<Row[]> {
    for await (const ids of storyIds) {
      const summaries = await summariseStories(db, ids);
      const threadIds = await threadIdsOf(db, ids);
      yield summaries.map((story) => ({
        ...toRow(story),
        thread: threadIds.get(story.id) ?? null,
        extract: story.extract,
      }));
    }
  }
  return { columns: [...STORY_COLUMNS, 'thread', 'extract'], pages: pages() };
}

export async function rankingTable(
  db: Database,
  query: ValidRequestOf<typeof listStories>['query'],
): Promise<Table> {
  const { stories } = await rankStories(db, query);
  const rows = stories.map((story, position) => ({
    place: query.offset + position + 1,
    index: story.index,
    ...toRow(story),
    ...figureValues('growth', story.growth),
  }));
  return {
    columns: ['place', 'index', ...STORY_COLUMNS, ...figureColumns('growth')],
    pages: [rows],
  };
}
