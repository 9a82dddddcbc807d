import type { Figure } from '@newsvane/shared/api/figures';
import { addTo, entryOf, groupBy, sumOf } from '@newsvane/shared/values/collections';
import { HOUR } from '@newsvane/shared/values/time';
import { amountWithin, changesOf, flowsOf, lifeOf, type Span } from './flows';
import type { Norms } from './norms';
import { ceilTo, enclose, floorTo, type Period } from './period';
import { arrivalsOf } from './score';
import type { Measure, StoryCeiling } from './tables';
import type { Track } from './track';

// From any time on, a story can score no more than Σ weight × amount over the rest of its life, but
// the weights depend on the period asked for. So its points are written down in the unit of each of
// its figures, at today's weights. Whatever the weights are later, the sum is a weighted mean of
// `weight × indexCeiling` over those rows and its own, and cannot pass the largest. Norms that drift
// loosen a ceiling and never break it.

const TIME_GRAIN = 3 * HOUR;

/** A story with fewer points left than this is seldom a candidate, and needs no further rows. */
const FEW_POINTS = 6;

/** All of a story's articles on one site, for one figure. */
interface Channel {
  site: string;
  figure: Figure;
  gains: Span[];
  rises: Span[];
  endsAt: number;
}

/** A stretch of a story's life, and what was still to come at its start. */
interface Phase extends Period {
  points: number;
  own: Partial<Record<Measure, number>>;
}

/** Up to the next of 1, 1.25, 1.5, 1.75, 2, 2.5, 3…, so that most readings change no row. */
function roundUp(value: number): number {
  return value > 0 ? ceilTo(value, 2 ** (Math.floor(Math.log2(value)) - 2)) : 0;
}

function channelsOf(tracks: readonly Track[]): Channel[] {
  const channels = new Map<string, Channel>();
  for (const track of tracks) {
    const { site } = track;
    for (const { figure, spans } of flowsOf(track)) {
      const channel = entryOf(channels, `${figure} ${site}`, (): Channel => ({
        site,
        figure,
        gains: [],
        rises: [],
        endsAt: -Infinity,
      }));
      const curve = track.curves.find((own) => own.figure === figure);
      const changes = curve ? changesOf(curve) : [];
      for (const span of spans) channel.gains.push(span);
      for (const change of changes) if (change.amount > 0) channel.rises.push(change);
      channel.endsAt = Math.max(channel.endsAt, spans.at(-1)?.to ?? -Infinity);
    }
  }
  return [...channels.values()];
}

/** Each phase is as long as all before it together, since news dies down ever more slowly. */
function phasesOf(tracks: readonly Track[], channels: Channel[], norms: Norms): Phase[] {
  const life = enclose(tracks.map(lifeOf));
  const start = floorTo(life.from, TIME_GRAIN);
  const phases: Phase[] = [];
  for (let from = start; from < life.to;) {
    const rest = { from, to: Infinity };
    const arrivals = arrivalsOf(tracks, rest);
    const own: Phase['own'] = { articles: arrivals.length };
    let points = sumOf(arrivals, (arrival) => arrival.points);
    for (const { site, figure, gains, rises } of channels) {
      points += norms.weight(site, figure) * (amountWithin(gains, rest) ?? 0);
      addTo(own, figure, amountWithin(rises, rest) ?? 0);
    }
    const doubled = from + Math.max(from - start, 2 * TIME_GRAIN);
    const to = points < FEW_POINTS ? life.to : Math.min(doubled, life.to);
    phases.push({ from, to, points, own });
    from = to;
  }
  return phases;
}

export function ceilingsOf(
  storyId: number,
  tracks: readonly Track[],
  norms: Norms,
): StoryCeiling[] {
  const channels = channelsOf(tracks);
  const phases = phasesOf(tracks, channels, norms);
  const rowOf = (measure: Measure, site: string, phase: Phase, perPoint: number): StoryCeiling => ({
    storyId,
    measure,
    site,
    beginsAt: phase.from,
    endsAt: ceilTo(phase.to, TIME_GRAIN),
    indexCeiling: roundUp(phase.points * perPoint),
    ownCeiling: roundUp(phase.own[measure === 'story' ? 'articles' : measure] ?? 0),
  });

  const ofStory = phases.map((phase) => rowOf('story', '', phase, 1));
  const ofSites = [...groupBy(tracks, ({ site }) => site)].flatMap(([site, ofSite]) => {
    const { to } = enclose(ofSite.map(lifeOf));
    return phases.slice(0, 1).map((first) => rowOf('articles', site, { ...first, to }, 1));
  });
  const ofChannels = channels.flatMap(({ site, figure, endsAt }) => {
    const perPoint = norms.of(site, figure)?.perPoint ?? 0;
    return phases
      .filter(({ from }) => from < endsAt)
      .map((phase) => rowOf(figure, site, { ...phase, to: Math.min(phase.to, endsAt) }, perPoint));
  });
  return [...ofStory, ...ofSites, ...ofChannels];
}
