import { FIGURES, type Figure } from '@newsvane/shared/api/figures';
import { BLOCK_SIZE, type Block } from './block';
import type { Norms } from './norms';
import { ALL_TIME, type Period } from './period';
import { eachGain } from './score';
import { numberOfSite } from './site-numbers';

/** What the articles of a block have gained, in columns. A channel is one figure of one site. */
interface LifeGains {
  life: Period;
  slots: Uint8Array;
  channels: Int32Array;
  gains: Float64Array;
}

/** Gains do not depend on the norms, so they are worked out once for each block. */
const gainsByBlock = new WeakMap<Block, LifeGains>();
const weightsByNorms = new WeakMap<Norms, Float64Array>();

function channelOf(siteNumber: number, figure: Figure): number {
  return siteNumber * FIGURES.length + FIGURES.indexOf(figure);
}

function sumGains(block: Block): LifeGains {
  const [slots, channels, gains]: [number[], number[], number[]] = [[], [], []];
  for (const slot of block.slots().filter((each) => block.hasReadings(each))) {
    eachGain(block.peek(slot), ALL_TIME, (figure, gain) => {
      const channel = channelOf(block.siteNumbers[slot] ?? 0, figure);
      const isSameEntry = slots.at(-1) === slot && channels.at(-1) === channel;
      gains.push(isSameEntry ? (gains.pop() ?? 0) + gain : gain);
      if (isSameEntry) return;
      slots.push(slot);
      channels.push(channel);
    });
  }
  return {
    life: block.life(),
    slots: new Uint8Array(slots),
    channels: new Int32Array(channels),
    gains: new Float64Array(gains),
  };
}

export function lifeGainsOf(block: Block): LifeGains {
  let gains = gainsByBlock.get(block);
  if (!gains) gainsByBlock.set(block, (gains = sumGains(block)));
  return gains;
}

/** By channel. Those beyond its end have no norm, and so no weight. */
function weightsOf(norms: Norms): Float64Array {
  const known = weightsByNorms.get(norms);
  if (known) return known;
  const sparse: number[] = [];
  for (const { site, figure } of norms.all) {
    sparse[channelOf(numberOfSite(site), figure)] = norms.weight(site, figure);
  }
  const weights = Float64Array.from(sparse, (weight: number | undefined) => weight ?? 0);
  weightsByNorms.set(norms, weights);
  return weights;
}

const points = new Float64Array(BLOCK_SIZE);

/**
 * For each slot, the points that its article's readings earned over its whole life. They hold only
 * until the next call.
 */
export function lifePointsOf(block: Block, norms: Norms): Float64Array {
  const { slots, channels, gains } = lifeGainsOf(block);
  const weights = weightsOf(norms);
  points.fill(0);
  for (let index = 0; index < slots.length; index++) {
    const slot = slots[index] ?? 0;
    const channel = channels[index] ?? 0;
    if (channel >= weights.length) continue;
    points[slot] = (points[slot] ?? 0) + (weights[channel] ?? 0) * (gains[index] ?? 0);
  }
  return points;
}
