import type { StorySort } from '@newsvane/shared/api/stories';
import { and, desc, eq, gt, isNotNull, lt, sql, type SQL } from 'drizzle-orm';
import type { MySqlColumn } from 'drizzle-orm/mysql-core';
import { isAmong } from '../db/bulk';
import type { Queries } from '../db/pool';
import type { Norms } from './norms';
import { isInView, type View } from './period';
import { scoreOf, type Score } from './score';
import { articleTracks, storyCeilings } from './tables';
import { tracksOfStories, type StoredTrack } from './track-store';

/** So few stories are quicker to score than to find by their ceilings. */
const FEW_STORIES = 200;

interface Standing {
  storyId: number;
  value: number;
}

export interface Leader extends Standing {
  score: Score;
  /** All of the story's, whatever the view. */
  tracks: StoredTrack[];
}

export interface Contest {
  view: View;
  norms: Norms;
  sort: StorySort;
}

/** Stories in falling order of a ceiling, which `weight` turns into the unit of the ranking. */
interface Lane {
  condition: SQL | undefined;
  ceiling: typeof storyCeilings.ownCeiling | typeof storyCeilings.indexCeiling;
  weight: number;
}

function byStanding(a: Standing, b: Standing): number {
  return b.value - a.value || b.storyId - a.storyId;
}

export function isOfSites(column: MySqlColumn, { sites }: View): SQL | undefined {
  return sites && isAmong(column, sites);
}

/** A query for the stories with an article that was published or followed in the view. */
function storiesInView(view: View, limit: number): SQL {
  const { storyId, site, newsTime, endsAt } = articleTracks;
  const isAlive = and(gt(endsAt, view.from), lt(newsTime, view.to));
  return sql`(select distinct ${storyId} from ${articleTracks} force index (by_end)
    where ${and(isAlive, isOfSites(site, view), isNotNull(storyId))} limit ${limit}) as in_view`;
}

export function countStories(db: Queries, view: View, limit: number): Promise<number> {
  return db.$count(storiesInView(view, limit));
}

function lanesOf({ view, norms, sort }: Contest): Lane[] {
  const { measure, normSite, indexCeiling, ownCeiling } = storyCeilings;
  if (sort !== 'index') {
    const condition = eq(measure, sort === 'outlets' ? 'articles' : sort);
    return [{ condition, ceiling: ownCeiling, weight: 1 }];
  }
  const inView = norms.all.filter(({ site }) => isInView(view, site));
  return [{ figure: 'articles' as const, site: '', perPoint: 1 }, ...inView].map((norm) => ({
    condition: and(eq(measure, norm.figure), eq(normSite, norm.site)),
    ceiling: indexCeiling,
    weight: 1 / norm.perPoint,
  }));
}

async function readLane(db: Queries, lane: Lane, view: View, depth: number): Promise<Standing[]> {
  const { storyId, site, beginsAt, endsAt } = storyCeilings;
  const rows = await db
    .select({ storyId, ceiling: lane.ceiling })
    .from(storyCeilings)
    .where(and(lane.condition, gt(endsAt, view.from), lt(beginsAt, view.to), isOfSites(site, view)))
    .orderBy(desc(lane.ceiling), desc(storyId))
    .limit(depth);
  return rows.map((row) => ({ storyId: row.storyId, value: row.ceiling * lane.weight }));
}

export function valueOf(score: Score, sort: StorySort): number | undefined {
  if (sort === 'index') return score.index;
  return sort === 'articles' || sort === 'outlets' ? score[sort] || undefined : score.growth[sort];
}

async function scoreStories(db: Queries, ids: number[], contest: Contest): Promise<Leader[]> {
  const { view, norms, sort } = contest;
  return [...(await tracksOfStories(db, ids))].flatMap(([storyId, tracks]) => {
    const inView = tracks.filter(({ site }) => isInView(view, site));
    const score = scoreOf(inView, view, norms);
    const value = score && valueOf(score, sort);
    return score && value !== undefined ? [{ storyId, value, score, tracks }] : [];
  });
}

/** Scores stories in the order of their ceilings, until no other one can pass the last leader. */
async function searchByCeilings(db: Queries, contest: Contest, wanted: number): Promise<Leader[]> {
  const scored = new Set<number>();
  let leaders: Leader[] = [];
  const couldLead = (standing: Standing): boolean => {
    const last = leaders[wanted - 1];
    return !last || byStanding(standing, last) < 0;
  };

  let lanes = lanesOf(contest);
  for (let depth = 2 * wanted; lanes.length > 0; depth *= 4) {
    const read = await Promise.all(lanes.map((lane) => readLane(db, lane, contest.view, depth)));
    const candidates = read.flat().sort(byStanding);
    for (let size = wanted; ; size *= 2) {
      const open = candidates.filter((next) => !scored.has(next.storyId) && couldLead(next));
      const ids = [...new Set(open.map(({ storyId }) => storyId))].slice(0, size);
      if (ids.length === 0) break;
      for (const id of ids) scored.add(id);
      const contenders = await scoreStories(db, ids, contest);
      leaders = [...leaders, ...contenders].sort(byStanding).slice(0, wanted);
    }
    lanes = lanes.filter((_, index) => {
      const deepest = read[index]?.[depth - 1];
      return deepest && couldLead(deepest);
    });
  }
  return leaders;
}

/** The first stories of a ranking, exactly as scoring every story would give them. */
export async function findLeaders(
  db: Queries,
  contest: Contest,
  wanted: number,
): Promise<Leader[]> {
  if (contest.view.from === contest.view.to) return [];
  const some = await db
    .select({ storyId: sql<number>`storyId` })
    .from(storiesInView(contest.view, FEW_STORIES + 1));
  if (some.length > FEW_STORIES) return searchByCeilings(db, contest, wanted);
  const ids = some.map(({ storyId }) => storyId);
  return (await scoreStories(db, ids, contest)).sort(byStanding).slice(0, wanted);
}
