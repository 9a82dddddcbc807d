import type { TotalFigure } from '@newsvane/shared/api/figures';
import { entryOf } from '@newsvane/shared/values/collections';
import { BLOCK_SIZE, type Block } from './block';
import { GainFinder } from './gains';
import { ALL_TIME, type Period } from './period';
import { UNKNOWN } from './tallies';
import { channelOf, figureOf, weightIn } from './weights';

/** What the articles of a block have gained, in columns. */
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

function sumGains(block: Block): LifeGains {
  const entries: { slot: number; channel: number; gain: number; change: number }[] = [];
  let slot = 0;
  const finder = new GainFinder(ALL_TIME, (figure, gain, change) => {
    const channel = channelOf(block.siteNumbers[slot] ?? 0, figure);
    const last = entries.at(-1);
    // An article has a stay for each sighting on a list, but only one counter of a kind.
    if (last?.slot === slot && last.channel === channel) last.gain += gain;
    else entries.push({ slot, channel, gain, change });
  });
  for (; slot < BLOCK_SIZE; slot++) block.visit(slot, finder);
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

// The two functions below fill these afresh at each call.
const points = new Float64Array(BLOCK_SIZE);
const growth = new Float64Array(BLOCK_SIZE);

/** For each slot, the points that its article's readings earned over its whole life. */
export function lifePointsOf(block: Block, weights: Float64Array): Float64Array {
  const { slots, channels, gains } = lifeGainsOf(block);
  points.fill(0);
  for (let index = 0; index < slots.length; index++) {
    const slot = slots[index] ?? 0;
    const weight = weightIn(weights, channels[index] ?? 0);
    points[slot] = (points[slot] ?? 0) + weight * (gains[index] ?? 0);
  }
  return points;
}

/** For each slot, how much a counter of its article grew over its whole life, or `UNKNOWN`. */
export function lifeGrowthOf(block: Block, figure: TotalFigure): Float64Array {
  const { slots, channels, changes } = lifeGainsOf(block);
  growth.fill(UNKNOWN);
  for (let index = 0; index < slots.length; index++) {
    if (figureOf(channels[index] ?? 0) !== figure) continue;
    growth[slots[index] ?? 0] = changes[index] ?? 0;
  }
  return growth;
}
