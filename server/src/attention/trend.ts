import type { Series, StoryTrend } from '@newsvane/shared/api/stories';
import { sortedGroups } from '@newsvane/shared/values/collections';
import {
  addAt,
  eachStep,
  roundSeries,
  stepAt,
  toTimeAxis,
  unmeasured,
  zeros,
  type Axis,
} from './axis';
import { changesOf, staysOf, totalAt } from './flows';
import type { Norms } from './norms';
import { contains } from './period';
import { indexSeries, scoreOf, toPeriodScore, type ListedSteps } from './score';
import { StepSums } from './step-sums';
import type { Curve, Listing, Track } from './track';

export function articleCounts(tracks: readonly Track[], axis: Axis): number[] {
  const counts = zeros(axis);
  for (const { newsTime } of tracks) {
    if (contains(axis, newsTime)) addAt(counts, stepAt(axis, newsTime), 1);
  }
  return counts;
}

/** The summed total at the end of each step, and the growth within it. */
function figureSeries(
  curves: Curve[],
  axis: Axis,
): { totalBefore?: number; total: Series; growth: Series } {
  const growth = new StepSums(axis);
  // What articles already had when they were found is in the total, but is no growth.
  const found = unmeasured(axis);
  let running = 0;
  for (const curve of curves) {
    const [time = Infinity, baseline = 0] = [curve.times[0], curve.totals[0]];
    if (time < axis.from) running += totalAt(curve, axis.from);
    else if (time < axis.to) addAt(found, stepAt(axis, time), baseline);
    // A reading on the stroke of a step brings that step no growth, but does tell its total.
    const readLast = curve.times.at(-1) ?? time;
    if (contains(axis, readLast) && stepAt(axis, readLast) === axis.steps - 1) {
      addAt(found, axis.steps - 1, 0);
    }
    growth.add(changesOf(curve), 'counter');
  }
  const totalBefore = Math.round(running) || undefined;
  const total = growth.measured.map((change, step) => {
    const baseline = found[step] ?? null;
    running += (change ?? 0) + (baseline ?? 0);
    return change === null && baseline === null ? null : running;
  });
  return { totalBefore, total: roundSeries(total, 0), growth: roundSeries(growth.finished(), 2) };
}

function listSeries(listings: Listing[], axis: Axis): { rank: Series; heat: Series } {
  const best = { rank: unmeasured(axis), heat: unmeasured(axis) };
  for (const stay of listings.flatMap(staysOf)) {
    const { rank, heat } = stay;
    eachStep(axis, stay, (step) => {
      if (rank !== null) best.rank[step] = Math.min(best.rank[step] ?? rank, rank);
      if (heat !== null) best.heat[step] = Math.max(best.heat[step] ?? heat, heat);
    });
  }
  return best;
}

function isMeasured(...series: Series[]): boolean {
  return series.flat().some((value) => value !== null);
}

/** The summed curves of any set of articles. One with nothing to show is left out. */
export function trendOf(
  tracks: Track[],
  axis: Axis,
  norms: Norms,
  listed: ListedSteps,
): StoryTrend {
  const sites = sortedGroups(tracks, ({ site }) => site);
  const articles = sites.map(([site, ofSite]) => ({ site, counts: articleCounts(ofSite, axis) }));
  const figures = sites.flatMap(([site, ofSite]) => {
    const curves = ofSite.flatMap((track) => track.curves);
    return sortedGroups(curves, ({ figure }) => figure).map(([figure, ofFigure]) => ({
      figure,
      site,
      ...figureSeries(ofFigure, axis),
    }));
  });
  const listings = tracks.flatMap((track) => track.listings);
  const lists = sortedGroups(listings, ({ list }) => list).map(([list, ofList]) => ({
    list,
    ...listSeries(ofList, axis),
  }));
  return {
    axis: toTimeAxis(axis),
    score: toPeriodScore(scoreOf(tracks, axis, norms)),
    index: indexSeries(tracks, axis, norms, listed),
    articles: articles.filter(({ counts }) => counts.some(Boolean)),
    figures: figures.filter(({ totalBefore, total }) => totalBefore ?? isMeasured(total)),
    lists: lists.filter(({ rank, heat }) => isMeasured(rank, heat)),
  };
}
