import type { Scope } from '@newsvane/shared/api/fields';
import type { Totals } from '@newsvane/shared/api/figures';
import type { StoryTrend } from '@newsvane/shared/api/stories';
import { HOUR } from '@newsvane/shared/values/time';
import type { Queries } from '../db/pool';
import { getTimeZone } from '../preferences/preferences';
import { axisOf, CHART_STEPS } from './axis';
import { lifeOf } from './flows';
import { enclose, viewOf, type Period } from './period';
import { loadListedSteps, loadNorms } from './site-hour-store';
import type { Track } from './track';
import { articlesOfStories, TrackSet } from './track-store';
import { TrendSums } from './trend';

/** A lone article is a moment, and a chart needs some time around it. */
const SHORTEST_LIFE = HOUR;

export interface SummedTrend extends StoryTrend {
  totals: Totals;
  coverage: Totals;
}

/** The period to draw articles in, given the one that holds their lives. */
function drawnLife(life: Period | undefined): Period | undefined {
  if (!life) return undefined;
  // A place on a list is expected to last, but the future is not drawn.
  const to = Math.min(life.to, Math.max(Date.now(), life.from + 1));
  return { from: Math.min(life.from, to - SHORTEST_LIFE), to };
}

export function wholeLife(tracks: readonly Track[]): Period | undefined {
  return tracks.length > 0 ? drawnLife(enclose(tracks.map(lifeOf))) : undefined;
}

/** The summed curves and totals of any articles, by default over their whole life. */
export async function trendOfArticles(
  db: Queries,
  articleIds: ArrayLike<number>,
  scope: Scope,
): Promise<SummedTrend> {
  const [tracks, timeZone] = await Promise.all([TrackSet.load(db, articleIds), getTimeZone(db)]);
  const view = viewOf(scope, scope.from && scope.to ? undefined : drawnLife(tracks.life()));
  const axis = axisOf(view, CHART_STEPS, timeZone);
  const sums = new TrendSums(axis);
  const [norms, listed] = await Promise.all([
    loadNorms(db, view.to),
    loadListedSteps(db, axis, view.sites),
    tracks.forEach((stretch) => sums.addStretch(stretch, view)),
  ]);
  return { ...sums.trend(norms, listed), ...sums.totals() };
}

export async function trendOfStory(db: Queries, id: number, scope: Scope): Promise<SummedTrend> {
  return trendOfArticles(db, await articlesOfStories(db, [id]), scope);
}
