import type { ReplyOf, ValidRequestOf } from '@newsvane/shared/api/endpoint';
import type { listStories, RankedStory } from '@newsvane/shared/api/stories';
import type { Queries } from '../db/pool';
import { getTimeZone } from '../preferences/preferences';
import { axisOf, round, SPARKLINE_STEPS, toTimeAxis, type Axis } from './axis';
import { countStories, type Contest } from './candidates';
import { isOfList } from './flows';
import { findLeaders, type Leader } from './leaders';
import { isInView, viewOf, type View } from './period';
import { toPeriodScore } from './score';
import { loadListedSteps, loadNorms } from './site-hour-store';
import { momentumOf, type Momentum } from './state';
import { loadStories, summaryOf } from './summaries';
import { tracksOfStories } from './track-store';
import { TrendSums, type ListedSteps } from './trend';

const MOST_COUNTED = 10_000;

/** As of the end of the view, or of now while that is yet to come. */
export function momentumIn({ view, norms }: Contest, { tracks }: Leader): Momentum {
  return momentumOf(tracks, Math.min(view.to, Date.now()), norms);
}

/** What the sparklines of a view have in common. */
export interface Sparklines {
  axis: Axis;
  listed: ListedSteps;
}

export async function loadSparklines(db: Queries, view: View): Promise<Sparklines> {
  const axis = axisOf(view, SPARKLINE_STEPS, await getTimeZone(db));
  return { axis, listed: await loadListedSteps(db, axis, view.sites) };
}

export async function describeLeaders(
  db: Queries,
  leaders: readonly Leader[],
  contest: Contest,
  { axis, listed }: Sparklines,
): Promise<RankedStory[]> {
  const ids = leaders.map(({ storyId }) => storyId);
  const [found, ofAllSites] = await Promise.all([
    loadStories(db, ids),
    contest.view.sites && tracksOfStories(db, ids),
  ]);
  return leaders.flatMap((leader) => {
    const { storyId, tracks, score } = leader;
    const story = found.get(storyId);
    // It was merged a moment ago, and its articles are on their way to the other story.
    if (!story) return [];
    return {
      ...summaryOf(story, ofAllSites?.get(storyId) ?? tracks, momentumIn(contest, leader).state),
      ...toPeriodScore(score),
      sparkline: TrendSums.of(tracks, axis).index(contest.norms, listed),
    };
  });
}

/** Stories for which the figure of the sort is unknown come last, in the order of their index. */
async function findRanked(db: Queries, contest: Contest, wanted: number): Promise<Leader[]> {
  const leaders = await findLeaders(db, contest, wanted);
  if (leaders.length === wanted || contest.sort === 'index') return leaders;
  const ranked = new Set(leaders.map(({ storyId }) => storyId));
  const byIndex = await findLeaders(db, { ...contest, sort: 'index' }, wanted);
  return [...leaders, ...byIndex.filter(({ storyId }) => !ranked.has(storyId))].slice(0, wanted);
}

export async function rankStories(
  db: Queries,
  { sort, limit, offset, ...scope }: ValidRequestOf<typeof listStories>['query'],
): Promise<ReplyOf<typeof listStories>> {
  const view = viewOf(scope);
  const wanted = offset + limit;
  const mostCounted = Math.max(MOST_COUNTED, wanted + limit);
  const norms = await loadNorms(db, view.to);
  const contest = { view, norms, sort };
  const [leaders, counted, sparklines] = await Promise.all([
    findRanked(db, contest, wanted),
    countStories(db, view, mostCounted),
    loadSparklines(db, view),
  ]);
  return {
    axis: toTimeAxis(sparklines.axis),
    total: leaders.length < wanted ? leaders.length : counted,
    isTotalExact: counted < mostCounted,
    stories: await describeLeaders(db, leaders.slice(offset), contest, sparklines),
    norms: norms.all.flatMap(({ site, figure, perPoint }) =>
      isOfList(figure) || !isInView(view, site)
        ? []
        : { site, figure, perPoint: round(perPoint, 1) },
    ),
  };
}
