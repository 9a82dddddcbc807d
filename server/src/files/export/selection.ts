import type { ExportFilter } from '@newsvane/shared/api/files';
import { and, eq, inArray, type SQL } from 'drizzle-orm';
import { articles } from '../../articles/tables';
import { isAmong } from '../../db/bulk';
import type { Database } from '../../db/pool';
import { interpret } from '../../search/interpret';
import { findStory } from '../../stories/corrections';
import { storyArticles } from '../../stories/tables';

const PAGE_SIZE = 500;

/** The filter's condition on `articles`, apart from its period. */
export async function isSelected(
  db: Database,
  { site, story, q }: ExportFilter,
): Promise<SQL | undefined> {
  return and(
    site && isAmong(articles.site, site),
    story ? await isInStory(db, story) : undefined,
    q ? await isFoundBy(db, q) : undefined,
  );
}

async function isFoundBy(db: Database, query: string): Promise<SQL> {
  const ids = (await interpret(db, query)).matches.map(({ id }) => id);
  return isAmong(articles.id, ids);
}

async function isInStory(db: Database, story: number): Promise<SQL> {
  const storyId = await findStory(db, story);
  const members = db
    .select({ id: storyArticles.articleId })
    .from(storyArticles)
    .where(eq(storyArticles.storyId, storyId));
  return inArray(articles.id, members);
}

/** Pages through ids by asking for those after the last, which costs the same for every page. */
export async function* idPages(
  next: (after: number, limit: number) => Promise<{ id: number }[]>,
): AsyncGenerator<number[]> {
  for (let after: number | undefined = 0; after !== undefined;) {
    const ids: number[] = (await next(after, PAGE_SIZE)).map(({ id }) => id);
    if (ids.length > 0) yield ids;
    after = ids[PAGE_SIZE - 1];
  }
}
