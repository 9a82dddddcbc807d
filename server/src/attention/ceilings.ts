import { HOUR } from '@newsvane/shared/values/time';
import { addTo, sumOf } from './collections';
import { flowsOf, lifeOf } from './flows';
import type { Norms } from './norms';
import { ceilTo, enclose, floorTo, type Period } from './period';
import { arrivalsOf } from './score';
import type { Measure, StoryCeiling } from './tables';
import type { Curve, Track } from './track';

// A story's index in any period is at most Σ weight × amount over its whole life, but the weights
// depend on the period. So the story's points are written down in each figure's own unit, at today's
// weights. Whatever the weights are later, the sum is a weighted mean of `weight × indexCeiling`
// over its rows, and cannot pass the largest. Norms that drift loosen a ceiling and never break it.

const ALWAYS: Period = { from: -Infinity, to: Infinity };
const TIME_GRAIN = 6 * HOUR;

interface Channel {
  site: string;
  measure: Measure;
  life: Period;
}

/** Up to the next of 1, 1.25, 1.5, 1.75, 2, 2.5, 3…, so that most readings change no row. */
function roundUp(value: number): number {
  return value > 0 ? ceilTo(value, 2 ** (Math.floor(Math.log2(value)) - 2)) : 0;
}

function rangeOf(curve: Curve): number {
  const totals = curve.map(([, total]) => total);
  const highest = totals.reduce((a, b) => Math.max(a, b));
  return highest - totals.reduce((a, b) => Math.min(a, b));
}

/** A row for each site of a story, and one for each figure that it has there. */
export function ceilingsOf(
  storyId: number,
  tracks: readonly Track[],
  norms: Norms,
): StoryCeiling[] {
  let points = sumOf(arrivalsOf(tracks, ALWAYS), (arrival) => arrival.points);
  const own: Partial<Record<Measure, number>> = { articles: tracks.length };
  const channels = new Map<string, Channel>();

  for (const track of tracks) {
    const { site } = track;
    const flows = flowsOf(track);
    const life = lifeOf(track);
    for (const measure of ['articles' as const, ...flows.map(({ figure }) => figure)]) {
      const key = `${measure} ${site}`;
      channels.set(key, { site, measure, life: enclose([life, channels.get(key)?.life ?? life]) });
    }
    for (const { figure, spans } of flows) {
      points += norms.weight(site, figure) * sumOf(spans, ({ amount }) => amount);
    }
    for (const { figure, curve } of track.curves) addTo(own, figure, rangeOf(curve));
  }

  return [...channels.values()].map(({ site, measure, life }) => {
    const norm = measure === 'articles' ? undefined : norms.of(site, measure);
    return {
      storyId,
      site,
      measure,
      normSite: measure === 'articles' ? '' : site,
      indexCeiling: roundUp(points * (norm?.perPoint ?? 1)),
      ownCeiling: roundUp(own[measure] ?? 0),
      beginsAt: floorTo(life.from, TIME_GRAIN),
      endsAt: ceilTo(life.to, TIME_GRAIN),
    };
  });
}
