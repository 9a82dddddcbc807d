import type { ReplyOf } from '@newsvane/shared/api/endpoint';
import { SPACE_USES, type getStorage, type SpaceUse } from '@newsvane/shared/api/operations';
import type { Context } from '../context';
import { tableSizes } from '../db/sizes';
import { freeBytesAt } from '../disk';

/** The first pattern that a table's name matches says what it is for. */
const TABLE_USES: [RegExp, SpaceUse][] = [
  [/^(?:readings|track_blocks|site_hours)$/, 'readings'],
  [/^(?:stor(?:y_|ies)|thread|article_terms)/, 'stories'],
  [/^article/, 'articles'],
  [/^search_/, 'search'],
  [/^archived_pages$/, 'pages'],
  [/^(?:tasks|lanes|hosts|crawl)/, 'tasks'],
];

function useOf(table: string): SpaceUse {
  return TABLE_USES.find(([pattern]) => pattern.test(table))?.[1] ?? 'other';
}

export async function describeStorage({
  db,
  settings,
}: Context): Promise<ReplyOf<typeof getStorage>> {
  const sizes = await tableSizes(db);
  const uses = SPACE_USES.map((use) => ({
    use,
    bytes: sizes.reduce((sum, { table, bytes }) => sum + (useOf(table) === use ? bytes : 0), 0),
  }));
  return {
    uses: uses.sort((a, b) => b.bytes - a.bytes),
    freeBytes: settings.databaseUrl ? null : await freeBytesAt(settings.dataFolder),
    keepTasksDays: settings.keepTasksDays,
    keepPagesDays: settings.keepPagesDays,
  };
}
