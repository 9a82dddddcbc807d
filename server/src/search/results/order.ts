import type { SearchSort } from '@newsvane/shared/api/search';
import { lifeOf } from '../../attention/flows';
import { scoreOf } from '../../attention/score';
import { loadNorms } from '../../attention/site-hour-store';
import { tracksOfArticles } from '../../attention/track-store';
import type { Queries } from '../../db/pool';
import type { Match } from '../index/match';
import type { IndexedArticle } from '../index/segment';
import { standsAsWords } from './boundaries';

/** Among so many of the best, those that match on word boundaries are moved ahead. */
const REORDERED = 300;

type Comparison = (a: Match, b: Match) => number;

const byTime: Comparison = (a, b) => b.time - a.time || b.id - a.id;
const byScore: Comparison = (a, b) => b.score - a.score || byTime(a, b);

/** The first `count` in order, without sorting the many that cannot be among them. */
export function firstOf(matches: readonly Match[], count: number, sort: SearchSort): Match[] {
  const compare = sort === 'time' ? byTime : byScore;
  const best: Match[] = [];
  let last: Match | undefined;
  for (const match of matches) {
    if (last && compare(match, last) > 0) continue;
    if (best.push(match) < 4 * count) continue;
    best.sort(compare).length = count;
    last = best.at(-1);
  }
  return best.sort(compare).slice(0, count);
}

/** Scores each match by the attention index of its whole life instead. */
export async function scoreByAttention(db: Queries, matches: readonly Match[]): Promise<Match[]> {
  const ids = matches.map(({ id }) => id);
  const latest = matches.reduce((time, match) => Math.max(time, match.time), 0);
  const [tracks, norms] = await Promise.all([tracksOfArticles(db, ids), loadNorms(db, latest)]);
  const indexOf = new Map(
    tracks.map((track) => [track.articleId, scoreOf([track], lifeOf(track), norms)?.index]),
  );
  return matches.map((match) => ({ ...match, score: indexOf.get(match.id) ?? 0 }));
}

/**
 * The first `count` by relevance. Texts are read only until enough have matched as words, which
 * gives the same order as reading them all would.
 */
export async function mostRelevant(
  matches: readonly Match[],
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
