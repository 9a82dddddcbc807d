import type { SearchSort } from '@newsvane/shared/api/search';
import { lifeOf } from '../../attention/flows';
import { scoreOf } from '../../attention/score';
import { loadNorms } from '../../attention/site-hour-store';
import { pagesOfTracks } from '../../attention/track-store';
import type { Queries } from '../../db/pool';
import type { Match, Matches } from '../index/matches';
import type { IndexedArticle } from '../index/segment';
import { standsAsWords } from './boundaries';

/** Among so many of the best, those that match on word boundaries are moved ahead. */
const REORDERED = 300;

type Comparison = (a: Match, b: Match) => number;

const byTime: Comparison = (a, b) => b.time - a.time || b.id - a.id;
const byScore: Comparison = (a, b) => b.score - a.score || byTime(a, b);

/** The first `count` in order, without sorting the many that cannot be among them. */
export function firstOf(matches: Matches, count: number, sort: SearchSort): Match[] {
  const compare = sort === 'time' ? byTime : byScore;
  const keys = sort === 'time' ? matches.times : matches.scores;
  const best: Match[] = [];
  let least = -Infinity;
  // Backwards, since the later articles mostly win.
  for (let index = matches.length - 1; index >= 0; index--) {
    if ((keys[index] ?? 0) < least || best.push(matches.at(index)) < 4 * count) continue;
    best.sort(compare).length = count;
    least = best.at(-1)?.[sort === 'time' ? 'time' : 'score'] ?? least;
  }
  return best.sort(compare).slice(0, count);
}

/** Scores each match by the attention index of its whole life instead. */
export async function scoreByAttention(db: Queries, matches: Matches): Promise<void> {
  const ids = matches.map(({ id }) => id);
  const latest = matches.times.reduce((a, b) => Math.max(a, b), 0);
  const norms = await loadNorms(db, latest);
  const indexOf = new Map<number, number | undefined>();
  for await (const tracks of pagesOfTracks(db, ids)) {
    for (const track of tracks) {
      indexOf.set(track.articleId, scoreOf([track], lifeOf(track), norms)?.index);
    }
  }
  matches.scores.set(ids.map((id) => indexOf.get(id) ?? 0));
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
