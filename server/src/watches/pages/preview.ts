import type { ReplyOf } from '@newsvane/shared/api/endpoint';
import type { previewWatch } from '@newsvane/shared/api/watches';
import { groupBy } from '@newsvane/shared/values/collections';
import { DAY } from '@newsvane/shared/values/time';
import { articleRows } from '../../attention/reader';
import type { Database } from '../../db/pool';
import { getTimeZone } from '../../preferences/preferences';
import { readQuery } from '../../search/interpret';
import { facetsOf } from '../../search/results/facets';
import { findMatches } from '../../search/searcher';
import { placeInStories } from '../members';
import { searchWordsOf } from '../search-words';

const STORIES_SHOWN = 8;

export async function previewOf(db: Database, text: string): Promise<ReplyOf<typeof previewWatch>> {
  const query = await readQuery(db, text);
  const matches = await findMatches(db, query);
  matches.narrowTo({ from: new Date(Date.now() - 7 * DAY) });
  const stories = groupBy(await placeInStories(db, matches), ({ id, storyId }) => storyId ?? -id);
  const latest = [...stories.values()]
    .slice(0, STORIES_SHOWN)
    .flatMap(([first]) => first?.id ?? []);
  return {
    articleCount: matches.length,
    storyCount: stories.size,
    days: facetsOf(matches, await getTimeZone(db)).days,
    articles: await articleRows(db, latest),
    searchWords: searchWordsOf(query),
  };
}
