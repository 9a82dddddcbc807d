import type { Scope } from '@newsvane/shared/api/fields';
import type { Totals } from '@newsvane/shared/api/figures';
import type { StoryTrend } from '@newsvane/shared/api/stories';
import { HOUR } from '@newsvane/shared/values/time';
import type { Queries } from '../db/pool';
import { getTimeZone } from '../preferences/preferences';
import { axisOf, CHART_STEPS } from './axis';
import { lifeOf } from './flows';
import { enclose, isInView, viewOf, type Period } from './period';
import { totalsOf } from './score';
import { loadListedSteps, loadNorms } from './site-hour-store';
import type { Track } from './track';
import { tracksOfArticles, tracksOfStories } from './track-store';
import { trendOf } from './trend';

/** A lone article is a moment, and a chart needs some time around it. */
const SHORTEST_LIFE = HOUR;

export interface SummedTrend extends StoryTrend {
  totals: Totals;
  coverage: Totals;
}

export function wholeLife(tracks: Track[]): Period | undefined {
  if (tracks.length === 0) return undefined;
  const life = enclose(tracks.map(lifeOf));
  // A place on a list is expected to last, but the future is not drawn.
  const to = Math.min(life.to, Math.max(Date.now(), life.from + 1));
  return { from: Math.min(life.from, to - SHORTEST_LIFE), to };
}

async function summedTrend(db: Queries, all: Track[], scope: Scope): Promise<SummedTrend> {
  const view = viewOf(scope, wholeLife(all));
  const tracks = all.filter(({ site }) => isInView(view, site));
  const [timeZone, norms] = await Promise.all([getTimeZone(db), loadNorms(db, view.to)]);
  const axis = axisOf(view, CHART_STEPS, timeZone);
  const listed = await loadListedSteps(db, tracks, axis);
  return { ...trendOf(tracks, axis, norms, listed), ...totalsOf(tracks) };
}

/** The summed curves and totals of any articles, by default over their whole life. */
export async function trendOfArticles(
  db: Queries,
  articleIds: readonly number[],
  scope: Scope,
): Promise<SummedTrend> {
  return summedTrend(db, await tracksOfArticles(db, articleIds), scope);
}

export async function trendOfStory(db: Queries, id: number, scope: Scope): Promise<SummedTrend> {
  return summedTrend(db, (await tracksOfStories(db, [id])).get(id) ?? [], scope);
}
