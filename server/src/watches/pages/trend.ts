import type { ReplyOf } from '@newsvane/shared/api/endpoint';
import type { Scope } from '@newsvane/shared/api/fields';
import type { getWatchTrend } from '@newsvane/shared/api/watches';
import { trendOfArticles } from '../../attention/trends';
import type { Database } from '../../db/pool';
import { isRelevant, membersOf } from '../members';
import type { StoredWatch } from '../tables';

export async function trendOfWatch(
  db: Database,
  watch: StoredWatch,
  scope: Scope,
): Promise<ReplyOf<typeof getWatchTrend>> {
  // An article from before the period may still grow within it.
  const members = await membersOf(db, watch, { ...scope, from: undefined });
  const ids = members.filter(isRelevant).map(({ id }) => id);
  const ofPeriod = members.filter(({ time }) => time >= (scope.from?.getTime() ?? -Infinity));
  const tones = { positive: 0, neutral: 0, negative: 0, irrelevant: 0 };
  for (const { mark } of ofPeriod) if (mark.tone) tones[mark.tone]++;
  const articleCount = ofPeriod.length - tones.irrelevant;
  return { ...(await trendOfArticles(db, ids, scope)), articleCount, tones };
}
