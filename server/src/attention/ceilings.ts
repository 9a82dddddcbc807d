import { DAY } from '@newsvane/shared/values/time';
import { addTo, entryOf, sumOf } from './collections';
import { flowsOf, lifeOf } from './flows';
import type { Norms } from './norms';
import { ceilTo, enclose, floorTo } from './period';
import { arrivalsOf } from './score';
import type { Measure, StoryCeiling } from './tables';
import type { Track } from './track';

// A story's index in any period is at most Σ weight × amount over its whole life, but the weights
// depend on the period. So the story's points are written down in each gauge's own unit, at today's
// weights. Whatever the weights are later, the sum is a weighted mean of `weight × indexCeiling`
// over its rows, and cannot pass the largest. Norms that drift loosen a ceiling and never break it.

/** Up to the next of 1, 1.25, 1.5, 1.75, 2, 2.5, 3…, so that most readings change no row. */
function roundUp(value: number): number {
  return value > 0 ? ceilTo(value, 2 ** (Math.floor(Math.log2(value)) - 2)) : 0;
}

function rangeOf(totals: number[]): number {
  const highest = totals.reduce((a, b) => Math.max(a, b));
  return highest - totals.reduce((a, b) => Math.min(a, b));
}

/** A row for each site of a story, and one for each gauge that it has there. */
export function ceilingsOf(
  storyId: number,
  tracks: readonly Track[],
  norms: Norms,
): StoryCeiling[] {
  const always = { from: -Infinity, to: Infinity };
  let points = sumOf(arrivalsOf(tracks, always), (arrival) => arrival.points);
  const own: Partial<Record<Measure, number>> = { articles: tracks.length };
  const channels = new Map<string, { site: string; measure: Measure; tracks: Track[] }>();

  for (const track of tracks) {
    const { site } = track;
    const join = (measure: Measure): void => {
      const make = () => ({ site, measure, tracks: [] as Track[] });
      entryOf(channels, `${measure} ${site}`, make).tracks.push(track);
    };
    join('articles');
    for (const { measure, spans } of flowsOf(track)) {
      points += norms.weight(site, measure) * sumOf(spans, ({ amount }) => amount);
      if (measure !== 'rank') join(measure);
    }
    for (const { figure, curve } of track.curves) {
      addTo(own, figure, rangeOf(curve.map(([, total]) => total)));
    }
  }

  return [...channels.values()].map(({ site, measure, tracks: members }) => {
    const life = enclose(members.map(lifeOf));
    const isInPoints = measure === 'articles';
    return {
      storyId,
      site,
      measure,
      normSite: isInPoints ? '' : site,
      indexCeiling: roundUp(
        isInPoints ? points : points * (norms.of(site, measure)?.perPoint ?? 0),
      ),
      ownCeiling: roundUp(own[measure] ?? 0),
      beginsAt: floorTo(life.from, DAY / 4),
      endsAt: ceilTo(life.to, DAY / 4),
    };
  });
}
