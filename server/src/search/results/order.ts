import type { SearchSort } from '@newsvane/shared/api/search';
import { entryOf } from '@newsvane/shared/values/collections';
import { Shortlist } from '@newsvane/shared/values/shortlist';
import { lifePointsOf } from '../../attention/life-points';
import { OUTLET_POINTS } from '../../attention/score';
import { loadNorms } from '../../attention/site-hour-store';
import { NO_STORY, TrackSet } from '../../attention/track-store';
import { weightsOf } from '../../attention/weights';
import type { Queries } from '../../db/pool';
import type { Match, Matches } from '../index/matches';
import type { IndexedArticle } from '../index/segment';
import { standsAsWords } from './boundaries';

/** Among so many of the best, those that match on word boundaries are moved ahead. */
const REORDERED = 300;

type Comparison = (a: Match, b: Match) => number;

const byTime: Comparison = (a, b) => b.time - a.time || b.id - a.id;
const byScore: Comparison = (a, b) => b.score - a.score || byTime(a, b);

export function firstOf(matches: Matches, count: number, sort: SearchSort): Match[] {
  const keys = sort === 'time' ? matches.times : matches.scores;
  const shortlist = new Shortlist(count, sort === 'time' ? byTime : byScore);
  let least = -Infinity;
  // Backwards, since the later articles mostly win.
  for (let index = matches.length - 1; index >= 0; index--) {
    if ((keys[index] ?? 0) < least) continue;
    shortlist.offer(matches.at(index));
    least = shortlist.last?.[sort === 'time' ? 'time' : 'score'] ?? least;
  }
  return shortlist.inOrder();
}

/** Gives each story's best match the scores of all its matches, so that it ranks for the story. */
function poolScores(scores: Float64Array, storyIds: Float64Array): void {
  const pools = new Map<number, { best: number; sum: number }>();
  storyIds.forEach((storyId, place) => {
    if (storyId === NO_STORY) return;
    const pool = entryOf(pools, storyId, () => ({ best: place, sum: 0 }));
    const score = scores[place] ?? 0;
    pool.sum += score;
    if (score > (scores[pool.best] ?? 0)) pool.best = place;
  });
  for (const { best, sum } of pools.values()) scores[best] = sum;
}

/** Scores each match by the attention index of its whole life. */
export async function scoreByAttention(
  db: Queries,
  { ids, times, scores, length }: Matches,
  isFolded: boolean,
): Promise<void> {
  let latest = 0;
  for (let place = 0; place < length; place++) latest = Math.max(latest, times[place] ?? 0);
  const [norms, tracks] = await Promise.all([
    loadNorms(db, latest),
    TrackSet.load(db, ids.subarray(0, length)),
  ]);
  const weights = weightsOf(norms);
  const storyIds = new Float64Array(length);
  await tracks.forEach(({ block, slots, places }) => {
    const points = lifePointsOf(block, weights);
    for (let index = 0; index < slots.length; index++) {
      const slot = slots[index] ?? 0;
      if (!block.has(slot)) continue;
      const place = places[index] ?? 0;
      scores[place] = OUTLET_POINTS + (points[slot] ?? 0);
      storyIds[place] = block.storyIds[slot] ?? NO_STORY;
    }
  });
  if (isFolded) poolScores(scores, storyIds);
}

/**
 * The first `count` by relevance. Texts are read only until enough have matched as words, which
 * gives the same order as reading them all would.
 */
export async function mostRelevant(
  matches: Matches,
  count: number,
  expressions: readonly RegExp[],
  textsOf: (ids: number[]) => Promise<Map<number, IndexedArticle>>,
): Promise<Match[]> {
  const ranked = firstOf(matches, Math.max(count, REORDERED), 'relevance');
  const asWords = new Set<Match>();
  const end = Math.min(ranked.length, REORDERED);
  for (
    let from = 0, step = count + 4;
    from < end && asWords.size < count;
    from += step, step *= 3
  ) {
    const next = ranked.slice(from, Math.min(from + step, end));
    const texts = await textsOf(next.map(({ id }) => id));
    for (const match of next) {
      const { title = '', body = '' } = texts.get(match.id) ?? {};
      if (asWords.size < count && standsAsWords(`${title}\n${body}`, expressions)) {
        asWords.add(match);
      }
    }
  }
  return [...asWords, ...ranked.filter((match) => !asWords.has(match))].slice(0, count);
}
