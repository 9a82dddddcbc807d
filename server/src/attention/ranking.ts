import type { ReplyOf, ValidRequestOf } from '@newsvane/shared/api/endpoint';
import type { listStories, RankedStory } from '@newsvane/shared/api/stories';
import type { Queries } from '../db/pool';
import { getTimeZone } from '../preferences/preferences';
import { axisOf, round, SPARKLINE_STEPS, toTimeAxis, type Axis } from './axis';
import { isOfList } from './flows';
import { findStandings, loadLeaders, type Leader } from './leaders';
import { isInView, viewOf, type View } from './period';
import { scoreOf, toPeriodScore } from './score';
import type { Contest } from './scorer';
import { loadListedSteps, loadNorms } from './site-hour-store';
import { momentumOf, type Momentum } from './state';
import { loadStories, summaryOf } from './summaries';
import { TrendSums, type ListedSteps } from './trend';

/** As of the end of the view, or of now while that is yet to come. */
export function momentumIn({ view, norms }: Contest, { tracksInView }: Leader): Momentum {
  return momentumOf(tracksInView, Math.min(view.to, Date.now()), norms);
}

/** What the sparklines of a view have in common. */
export interface Sparklines {
  axis: Axis;
  listed: ListedSteps;
}

export async function sparklineAxisOf(db: Queries, view: View): Promise<Axis> {
  return axisOf(view, SPARKLINE_STEPS, await getTimeZone(db));
}

export async function loadSparklines(db: Queries, view: View): Promise<Sparklines> {
  const axis = await sparklineAxisOf(db, view);
  return { axis, listed: await loadListedSteps(db, axis, view.sites) };
}

export async function describeLeaders(
  db: Queries,
  leaders: readonly Leader[],
  contest: Contest,
  { axis, listed }: Sparklines,
): Promise<RankedStory[]> {
  const { view, norms } = contest;
  const found = await loadStories(
    db,
    leaders.map(({ storyId }) => storyId),
  );
  return leaders.flatMap((leader) => {
    const { storyId, tracks, tracksInView } = leader;
    const story = found.get(storyId);
    // It was merged a moment ago, and its articles are on their way to the other story.
    if (!story) return [];
    return {
      ...summaryOf(story, tracks, momentumIn(contest, leader).state),
      ...toPeriodScore(scoreOf(tracksInView, view, norms)),
      sparkline: TrendSums.of(tracksInView, axis).index(norms, listed),
    };
  });
}

export async function rankStories(
  db: Queries,
  { sort, limit, offset, ...scope }: ValidRequestOf<typeof listStories>['query'],
): Promise<ReplyOf<typeof listStories>> {
  const view = viewOf(scope);
  const norms = await loadNorms(db, view.to);
  const contest = { view, norms, sort };
  const [{ standings, total }, sparklines] = await Promise.all([
    findStandings(db, contest, offset + limit),
    loadSparklines(db, view),
  ]);
  const leaders = await loadLeaders(db, standings.slice(offset), view);
  return {
    axis: toTimeAxis(sparklines.axis),
    total,
    stories: await describeLeaders(db, leaders, contest, sparklines),
    norms: norms.all.flatMap(({ site, figure, perPoint }) =>
      isOfList(figure) || !isInView(view, site)
        ? []
        : { site, figure, perPoint: round(perPoint, 1) },
    ),
  };
}
