import type { ReplyOf, ValidRequestOf } from '@newsvane/shared/api/endpoint';
import type { listWatchStories, WatchFilter } from '@newsvane/shared/api/watches';
import { groupBy } from '@newsvane/shared/values/collections';
import { articleRows } from '../../attention/reader';
import { summariseStories } from '../../attention/summaries';
import type { Database, Queries } from '../../db/pool';
import { loadMarks } from '../marks';
import { isRelevant, membersOf, type Member } from '../members';
import { loadRisks } from '../risks';
import type { StoredWatch } from '../tables';
import { unreadMatches } from '../watches';

const ARTICLES_SHOWN = 10;

async function filtered(
  db: Queries,
  watch: StoredWatch,
  members: Member[],
  only: WatchFilter,
): Promise<Member[]> {
  const relevant = members.filter(isRelevant);
  switch (only) {
    case 'all':
      return relevant;
    case 'unhandled':
      return relevant.filter(({ mark }) => !mark.handled);
    case 'flagged': {
      const risks = await loadRisks(
        db,
        watch,
        relevant.map(({ id }) => id),
      );
      return relevant.filter(({ id }) => risks.has(id));
    }
    default:
      return members.filter(({ mark }) => mark.tone === only);
  }
}

export async function pageOfStories(
  db: Database,
  watch: StoredWatch,
  { only, limit, offset, ...scope }: ValidRequestOf<typeof listWatchStories>['query'],
): Promise<ReplyOf<typeof listWatchStories>> {
  const members = await filtered(db, watch, await membersOf(db, watch, scope), only);
  const byStory = groupBy(members, ({ storyId }) => storyId);
  const storyIds = [...byStory.keys()].filter((id) => id !== null);
  const page = storyIds.slice(offset, offset + limit);
  const shownOf = (storyId: number): Member[] =>
    byStory.get(storyId)?.slice(0, ARTICLES_SHOWN) ?? [];
  const shownIds = page.flatMap(shownOf).map(({ id }) => id);

  const [summaries, rows, risks, marks, unread] = await Promise.all([
    summariseStories(db, page),
    articleRows(db, shownIds),
    loadRisks(db, watch, shownIds),
    loadMarks(db, [watch.id]),
    unreadMatches(db, [watch.id]),
  ]);
  const rowOf = new Map(rows.map((row) => [row.id, row]));
  const unreadIds = new Set(unread.map(({ storyId }) => storyId));
  const stories = summaries.map(({ extract: _extract, ...story }) => ({
    ...story,
    matchCount: byStory.get(story.id)?.length ?? 0,
    articles: shownOf(story.id).flatMap(({ id, mark }) => {
      const row = rowOf.get(id);
      return row ? { ...row, mark, risks: risks.get(id) ?? [] } : [];
    }),
    mark: marks.ofStory(watch.id, story.id),
    unread: unreadIds.has(story.id),
  }));
  return { total: storyIds.length, stories };
}
