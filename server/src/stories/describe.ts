import { sql } from 'drizzle-orm';
import { articleTexts } from '../articles/tables';
import { incoming, insertRows, isAmong } from '../db/bulk';
import { plainText } from '../db/columns';
import type { Queries } from '../db/pool';
import { fold } from '../text/fold';
import { markPending } from '../work/pending';
import type { Ledger } from './ledger';
import { extractOf, spellerOf } from './matching/display';
import type { Group } from './matching/group';
import { summarise } from './matching/summary';
import { OPENING_LENGTH } from './matching/wording';
import { stories } from './tables';

export async function readOpenings(db: Queries, ids: number[]): Promise<Map<number, string>> {
  if (ids.length === 0) return new Map();
  const rows = await db
    .select({
      id: articleTexts.articleId,
      opening: sql<string>`left(${plainText(articleTexts.body)}, ${OPENING_LENGTH})`,
    })
    .from(articleTexts)
    .where(isAmong(articleTexts.articleId, ids));
  return new Map(rows.map(({ id, opening }) => [id, opening]));
}

/** Writes each story's title, keywords, extract, size and period. An analyst's name for it stays. */
export async function describeStories(
  tx: Queries,
  groups: Group[],
  { vocabulary }: Ledger,
  knownOpenings: ReadonlyMap<number, string> = new Map(),
): Promise<void> {
  const ownWords = new Set(vocabulary.words.map(fold));
  const summaries = groups.map(({ id, reports }) => ({
    id,
    reports,
    summary: summarise(reports, ownWords),
  }));
  const unknown = summaries
    .map(({ summary }) => summary.fullest.id)
    .filter((id) => !knownOpenings.has(id));
  const openings = await readOpenings(tx, unknown);
  const rows = summaries.map(({ id, reports, summary: { representative, fullest, keywords } }) => {
    const opening = knownOpenings.get(fullest.id) ?? openings.get(fullest.id) ?? '';
    const spell = spellerOf([representative.title, opening, ...reports.map(({ title }) => title)]);
    return {
      id,
      title: representative.title,
      keywords: keywords.map(spell),
      extract: extractOf(fullest.title, opening),
      articleCount: reports.length,
      firstAt: new Date((reports[0] ?? representative).time),
      lastAt: new Date((reports.at(-1) ?? representative).time),
    };
  });
  await insertRows(tx, stories, rows, {
    title: sql`if(${stories.isNamed}, ${stories.title}, ${incoming(stories.title)})`,
    keywords: incoming(stories.keywords),
    extract: incoming(stories.extract),
    articleCount: incoming(stories.articleCount),
    firstAt: incoming(stories.firstAt),
    lastAt: incoming(stories.lastAt),
  });
  await markPending(
    tx,
    ['threads'],
    groups.map(({ id }) => id),
  );
}
