import { FIGURES } from '@newsvane/shared/api/figures';
import type { ExportFilter } from '@newsvane/shared/api/files';
import { and, eq, getTableColumns, gt, sql, type SQL } from 'drizzle-orm';
import { articles, articleTexts, readings } from '../../articles/tables';
import { articleRows } from '../../attention/reader';
import { isAmong } from '../../db/bulk';
import { plainText } from '../../db/columns';
import { isInPeriod } from '../../db/period';
import type { Database } from '../../db/pool';
import { threadIdsOf } from '../../threads/read';
import { idPages, isSelected } from './selection';
import type { Row, Table } from './table';
import { figureColumns, figureValues } from './totals';

/** What names an article, so that a row can be imported again. */
const naming = {
  title: articles.title,
  source: articles.source,
  publishedAt: articles.publishedAt,
  url: articles.url,
  externalId: articles.externalId,
  articleId: articles.id,
  site: articles.site,
};

const details = {
  author: articles.author,
  firstSeenAt: articles.firstSeenAt,
  takenDownAt: articles.takenDownAt,
  images: articleTexts.images,
  body: articleTexts.body,
};

const hasText = eq(articleTexts.articleId, articles.id);

function articleIds(db: Database, condition: SQL | undefined): AsyncGenerator<number[]> {
  return idPages((after, limit) =>
    db
      .select({ id: articles.id })
      .from(articles)
      .where(and(condition, gt(articles.id, after)))
      .orderBy(articles.id)
      .limit(limit),
  );
}

export async function articlesTable(db: Database, filter: ExportFilter): Promise<Table> {
  const condition = and(await isSelected(db, filter), isInPeriod(articles.newsTime, filter));

  async function* pages(): AsyncGenerator<Row[]> {
    for await (const ids of articleIds(db, condition)) {
      const [rows, analysed] = await Promise.all([
        db
          .select({ ...naming, ...details })
          .from(articles)
          .leftJoin(articleTexts, hasText)
          .where(isAmong(articles.id, ids))
          .orderBy(articles.id),
        articleRows(db, ids),
      ]);
      const analysisOf = new Map(analysed.map((row) => [row.id, row]));
      const threadIds = await threadIdsOf(
        db,
        analysed.flatMap(({ story }) => story?.id ?? []),
      );
      yield rows.map((row) => {
        const { story, totals } = analysisOf.get(row.articleId) ?? {};
        const body = row.body ?? '';
        const thread = (story && threadIds.get(story.id)) ?? null;
        return { ...row, body, story: story?.id ?? null, thread, ...figureValues('total', totals) };
      });
    }
  }

  async function longestBody(): Promise<number> {
    const [longest] = await db
      .select({ length: sql<number | null>`max(char_length(${plainText(articleTexts.body)}))` })
      .from(articles)
      .innerJoin(articleTexts, hasText)
      .where(condition);
    return longest?.length ?? 0;
  }

  return {
    columns: [
      ...Object.keys(naming),
      'story',
      'thread',
      ...figureColumns('total'),
      ...Object.keys(details),
    ],
    longestBody,
    pages: pages(),
  };
}

/** The period selects by the time of the reading. */
export async function readingsTable(db: Database, filter: ExportFilter): Promise<Table> {
  const condition = await isSelected(db, filter);

  async function* pages(): AsyncGenerator<Row[]> {
    for await (const ids of articleIds(db, condition)) {
      const rows = await db
        .select({ ...getTableColumns(readings), ...naming })
        .from(readings)
        .innerJoin(articles, eq(articles.id, readings.articleId))
        .where(and(isAmong(readings.articleId, ids), isInPeriod(readings.observedAt, filter)))
        .orderBy(readings.articleId, readings.observedAt, readings.list);
      yield rows.map((row) => ({ ...row, list: row.list || null }));
    }
  }

  return { columns: ['observedAt', ...FIGURES, 'list', ...Object.keys(naming)], pages: pages() };
}
