import type { Figure } from '@newsvane/shared/api/figures';
import { entryOf } from '@newsvane/shared/values/collections';
import { BLOCK_SIZE, type Block } from './block';
import { columnOf } from './columns';
import type { Norms } from './norms';
import { ALL_TIME } from './period';
import { eachGain } from './score';

/** What a block's articles on one site have gained in one figure. */
interface Channel {
  site: string;
  figure: Figure;
  slots: number[];
  gains: number[];
}

/** Gains do not depend on the norms, so they are worked out once for each block. */
const channelsByBlock = new WeakMap<Block, Channel[]>();

function channelsOf(block: Block): Channel[] {
  const bySite = new Map<string, Map<Figure, Channel>>();
  for (const slot of block.slots().filter((each) => block.hasReadings(each))) {
    const track = block.peek(slot);
    const { site } = track;
    eachGain(track, ALL_TIME, (figure, gain) => {
      const ofSite = entryOf(bySite, site, () => new Map<Figure, Channel>());
      const { slots, gains } = entryOf(ofSite, figure, () => ({
        site,
        figure,
        slots: [],
        gains: [],
      }));
      if (slots.at(-1) !== slot) slots.push(slot);
      gains[slots.length - 1] = (gains[slots.length - 1] ?? 0) + gain;
    });
  }
  return [...bySite.values()].flatMap((ofSite) => [...ofSite.values()]);
}

/** For each slot, the points that its article's readings earned over its whole life. */
export function lifePointsOf(block: Block, norms: Norms): number[] {
  const channels = channelsByBlock.get(block) ?? channelsOf(block);
  channelsByBlock.set(block, channels);
  const points = columnOf(BLOCK_SIZE, 0);
  for (const { site, figure, slots, gains } of channels) {
    const weight = norms.weight(site, figure);
    for (let index = 0; index < slots.length; index++) {
      const slot = slots[index] ?? 0;
      points[slot] = (points[slot] ?? 0) + weight * (gains[index] ?? 0);
    }
  }
  return points;
}
