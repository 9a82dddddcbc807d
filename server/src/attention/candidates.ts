import type { StorySort } from '@newsvane/shared/api/stories';
import { and, desc, eq, gt, lt, ne, or, sql, type SQL } from 'drizzle-orm';
import { isInPeriod } from '../db/period';
import type { Queries } from '../db/pool';
import type { Norms } from './norms';
import { isInView, type View } from './period';
import { articleTracks, storyCeilings, type Measure } from './tables';
import { isOfSites, NO_STORY } from './track-store';

/** So few stories are quicker to score than to find by their ceilings. */
const FEW_STORIES = 200;

/** Ceilings are generous, and a story has several. */
const ROWS_PER_LEADER = 12;

/** A lone article with no readings is one point, one article and one outlet. */
export const LONE_VALUE = 1;

export interface Standing {
  storyId: number;
  value: number;
}

export interface Contest {
  view: View;
  norms: Norms;
  sort: StorySort;
}

/** Where to look for leaders: lanes of rows, each with how much of `ceiling` makes one unit. */
interface Course {
  ceiling: typeof storyCeilings.ownCeiling | typeof storyCeilings.indexCeiling;
  /** The first one holds every story that can be ranked. */
  lanes: [Lane, ...Lane[]];
}

interface Lane {
  condition: SQL | undefined;
  perUnit: number;
}

export function isCount(sort: StorySort): sort is 'articles' | 'outlets' {
  return sort === 'articles' || sort === 'outlets';
}

export function byStanding(a: Standing, b: Standing): number {
  return b.value - a.value || b.storyId - a.storyId;
}

/** A query for the stories with an article that was published or followed in the view. */
function storiesInView(view: View, limit: number): SQL {
  const { storyId, site, newsTime, endsAt } = articleTracks;
  const isAlive = and(gt(endsAt, view.from), lt(newsTime, view.to));
  return sql`(select distinct ${storyId} from ${articleTracks} force index (by_end)
    where ${and(isAlive, isOfSites(site, view.sites), ne(storyId, NO_STORY))} limit ${limit}) as in_view`;
}

export function countStories(db: Queries, view: View, limit: number): Promise<number> {
  return db.$count(storiesInView(view, limit));
}

/** All the stories of a view, unless they are many. */
export async function fewStoriesIn(db: Queries, view: View): Promise<number[] | undefined> {
  if (view.from === view.to) return [];
  const some = await db
    .select({ storyId: sql<number>`storyId` })
    .from(storiesInView(view, FEW_STORIES + 1));
  return some.length > FEW_STORIES ? undefined : some.map(({ storyId }) => storyId);
}

function courseOf({ view, norms, sort }: Contest): Course {
  const lane = (measure: Measure, sites?: readonly string[], perUnit: number = 1): Lane => ({
    condition: and(eq(storyCeilings.measure, measure), isOfSites(storyCeilings.site, sites)),
    perUnit,
  });
  const ofStories = view.sites ? lane('articles', view.sites) : lane('story', ['']);
  if (sort !== 'index') {
    return {
      ceiling: storyCeilings.ownCeiling,
      lanes: [isCount(sort) ? ofStories : lane(sort, view.sites)],
    };
  }
  const ofFigures = norms.all
    .filter(({ site }) => isInView(view, site))
    .map(({ figure, site, perPoint }) => lane(figure, [site], perPoint));
  return { ceiling: storyCeilings.indexCeiling, lanes: [ofStories, ...ofFigures] };
}

function overlaps(view: View): SQL | undefined {
  return and(gt(storyCeilings.endsAt, view.from), lt(storyCeilings.beginsAt, view.to));
}

/** The stories with the highest ceilings, which are likely to lead. */
export function findFavourites(db: Queries, contest: Contest, wanted: number): Promise<Standing[]> {
  const { ceiling, lanes } = courseOf(contest);
  const { storyId } = storyCeilings;
  return db
    .select({ storyId, value: ceiling })
    .from(storyCeilings)
    .where(and(lanes[0].condition, overlaps(contest.view)))
    .orderBy(desc(ceiling), desc(storyId))
    .limit(wanted * ROWS_PER_LEADER);
}

/**
 * Stands in for the ceilings of lone articles with no readings. Each scores one if it was published
 * in the view, so only the first `wanted` can lead.
 */
export async function findLoneStories(
  db: Queries,
  { view, sort }: Contest,
  wanted: number,
): Promise<Standing[]> {
  if (sort !== 'index' && !isCount(sort)) return [];
  const { storyId, site, newsTime, endsAt } = articleTracks;
  const rows = await db
    .selectDistinct({ storyId })
    .from(articleTracks, { forceIndex: 'by_end' })
    .where(
      and(
        // With no readings, an article's life ends a millisecond after it began.
        isInPeriod(endsAt, { from: view.from + 1, to: view.to + 1 }),
        isInPeriod(newsTime, view),
        isOfSites(site, view.sites),
        ne(storyId, NO_STORY),
      ),
    )
    .orderBy(desc(storyId))
    .limit(wanted);
  return rows.map((row) => ({ ...row, value: LONE_VALUE }));
}

/** Every story whose ceiling lets it pass `last`, with that ceiling, highest first. */
export async function findChallengers(
  db: Queries,
  contest: Contest,
  last?: Standing,
): Promise<Standing[]> {
  const { ceiling, lanes } = courseOf(contest);
  const { storyId } = storyCeilings;
  const passes = lanes.map(({ condition, perUnit }) => {
    if (!last) return condition;
    const bar = last.value * perUnit;
    return and(condition, or(gt(ceiling, bar), and(eq(ceiling, bar), gt(storyId, last.storyId))));
  });
  const units = lanes.map(({ condition, perUnit }) => sql`when ${condition} then ${perUnit}`);
  const rows = await db
    .select({ storyId, value: sql<number>`max(${ceiling} / case ${sql.join(units, sql` `)} end)` })
    .from(storyCeilings)
    .where(and(or(...passes), overlaps(contest.view)))
    .groupBy(storyId);
  return rows.sort(byStanding);
}
