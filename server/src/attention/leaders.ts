import type { StorySort } from '@newsvane/shared/api/stories';
import type { Queries } from '../db/pool';
import {
  byStanding,
  fewStoriesIn,
  findChallengers,
  findFavourites,
  findLoneStories,
  isCount,
  LONE_VALUE,
  type Contest,
  type Standing,
} from './candidates';
import { scoreOf, type Score } from './score';
import type { StoredTrack } from './track';
import { tracksOfStories } from './track-store';

export interface Leader extends Standing {
  score: Score;
  /** Those on the view's sites. */
  tracks: StoredTrack[];
}

export function valueOf(score: Score, sort: StorySort): number | undefined {
  if (sort === 'index') return score.index;
  return isCount(sort) ? score[sort] || undefined : score.growth[sort];
}

async function scoreStories(db: Queries, ids: number[], contest: Contest): Promise<Leader[]> {
  const { view, norms, sort } = contest;
  return [...(await tracksOfStories(db, ids, view.sites))].flatMap(([storyId, tracks]) => {
    const score = scoreOf(tracks, view, norms);
    const value = score && valueOf(score, sort);
    return score && value !== undefined ? [{ storyId, value, score, tracks }] : [];
  });
}

/** Scores stories in the order of their ceilings, until no other one can pass the last leader. */
async function searchByCeilings(db: Queries, contest: Contest, wanted: number): Promise<Leader[]> {
  const scored = new Set<number>();
  let leaders: Leader[] = [];
  const couldLead = (candidate: Standing): boolean => {
    const last = leaders[wanted - 1];
    return !scored.has(candidate.storyId) && (!last || byStanding(candidate, last) < 0);
  };
  const consider = async (candidates: Standing[]): Promise<void> => {
    for (let size = wanted; candidates.some(couldLead); size *= 2) {
      const open = new Set(candidates.filter(couldLead).map(({ storyId }) => storyId));
      const ids = [...open].slice(0, size);
      for (const id of ids) scored.add(id);
      const contenders = await scoreStories(db, ids, contest);
      leaders = [...leaders, ...contenders].sort(byStanding).slice(0, wanted);
    }
  };
  // The favourites set a bar that leaves few challengers.
  await consider(await findFavourites(db, contest, wanted));
  if ((leaders[wanted - 1]?.value ?? 0) <= LONE_VALUE) {
    await consider(await findLoneStories(db, contest, wanted));
  }
  await consider(await findChallengers(db, contest, leaders[wanted - 1]));
  return leaders;
}

/** The stories that had most ahead of them in a view: likely leaders, for much less work. */
export async function findLikelyLeaders(
  db: Queries,
  contest: Contest,
  wanted: number,
): Promise<Leader[]> {
  const favourites = async (): Promise<number[]> => {
    const rows = await findFavourites(db, contest, wanted);
    return [...new Set(rows.map(({ storyId }) => storyId))].slice(0, wanted);
  };
  const ids = (await fewStoriesIn(db, contest.view)) ?? (await favourites());
  return (await scoreStories(db, ids, contest)).sort(byStanding).slice(0, wanted);
}

/** The first stories of a ranking, exactly as scoring every story would give them. */
export async function findLeaders(
  db: Queries,
  contest: Contest,
  wanted: number,
): Promise<Leader[]> {
  const ids = await fewStoriesIn(db, contest.view);
  if (!ids) return searchByCeilings(db, contest, wanted);
  return (await scoreStories(db, ids, contest)).sort(byStanding).slice(0, wanted);
}
