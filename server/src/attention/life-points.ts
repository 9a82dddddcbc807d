import { FIGURES, type Figure, type TotalFigure } from '@newsvane/shared/api/figures';
import { entryOf } from '@newsvane/shared/values/collections';
import { BLOCK_SIZE, type Block } from './block';
import type { Norms } from './norms';
import { ALL_TIME, type Period } from './period';
import { eachGain } from './score';
import { numberOfSite } from './site-numbers';
import { UNKNOWN } from './tallies';

/** What the articles of a block have gained, in columns. A channel is one figure of one site. */
interface LifeGains {
  life: Period;
  slots: Uint8Array;
  channels: Int32Array;
  gains: Float64Array;
  /** They differ from the gains where a counter has dipped. */
  changes: Float64Array;
}

/** Gains do not depend on the norms, so they are worked out once for each block. */
const gainsByBlock = new WeakMap<Block, LifeGains>();
const weightsByNorms = new WeakMap<Norms, Float64Array>();

function channelOf(siteNumber: number, figure: Figure): number {
  return siteNumber * FIGURES.length + FIGURES.indexOf(figure);
}

function sumGains(block: Block): LifeGains {
  const entries: { slot: number; channel: number; gain: number; change: number }[] = [];
  for (const slot of block.slots().filter((each) => block.hasReadings(each))) {
    eachGain(block.peek(slot), ALL_TIME, (figure, gain, change) => {
      const channel = channelOf(block.siteNumbers[slot] ?? 0, figure);
      const last = entries.at(-1);
      // An article has a stay for each sighting on a list, but only one counter of a kind.
      if (last?.slot === slot && last.channel === channel) last.gain += gain;
      else entries.push({ slot, channel, gain, change });
    });
  }
  return {
    life: block.life(),
    slots: new Uint8Array(entries.map(({ slot }) => slot)),
    channels: new Int32Array(entries.map(({ channel }) => channel)),
    gains: new Float64Array(entries.map(({ gain }) => gain)),
    changes: new Float64Array(entries.map(({ change }) => change)),
  };
}

export function lifeGainsOf(block: Block): LifeGains {
  return entryOf(gainsByBlock, block, () => sumGains(block));
}

/** By channel. Those beyond its end have no norm, and so no weight. */
function weightsOf(norms: Norms): Float64Array {
  const sparse: number[] = [];
  for (const { site, figure } of norms.all) {
    sparse[channelOf(numberOfSite(site), figure)] = norms.weight(site, figure);
  }
  return Float64Array.from(sparse, (weight: number | undefined) => weight ?? 0);
}

// The two functions below fill these afresh at each call. Until then the caller may change them.
const points = new Float64Array(BLOCK_SIZE);
const growth = new Float64Array(BLOCK_SIZE);

/** For each slot, the points that its article's readings earned over its whole life. */
export function lifePointsOf(block: Block, norms: Norms): Float64Array {
  const { slots, channels, gains } = lifeGainsOf(block);
  const weights = entryOf(weightsByNorms, norms, () => weightsOf(norms));
  points.fill(0);
  for (let index = 0; index < slots.length; index++) {
    const slot = slots[index] ?? 0;
    const channel = channels[index] ?? 0;
    if (channel >= weights.length) continue;
    points[slot] = (points[slot] ?? 0) + (weights[channel] ?? 0) * (gains[index] ?? 0);
  }
  return points;
}

/** For each slot, how much a counter of its article grew over its whole life, or `UNKNOWN`. */
export function lifeGrowthOf(block: Block, figure: TotalFigure): Float64Array {
  const { slots, channels, changes } = lifeGainsOf(block);
  const wanted = FIGURES.indexOf(figure);
  growth.fill(UNKNOWN);
  for (let index = 0; index < slots.length; index++) {
    if ((channels[index] ?? 0) % FIGURES.length !== wanted) continue;
    growth[slots[index] ?? 0] = changes[index] ?? 0;
  }
  return growth;
}
