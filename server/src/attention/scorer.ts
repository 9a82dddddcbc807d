import type { StorySort } from '@newsvane/shared/api/stories';
import { BLOCK_SIZE, type Block } from './block';
import { lifeGainsOf, lifePointsOf } from './life-points';
import type { Norms } from './norms';
import { isInView, type Period, type View } from './period';
import { eachGain } from './score';
import { NO_SITE } from './site-numbers';
import { Tallies, UNKNOWN, type Contributions } from './tallies';
import { NO_STORY } from './track-store';

export interface Contest {
  view: View;
  norms: Norms;
  sort: StorySort;
}

/** Adds up, block by block, what `scoreOf` would give each story. */
export class Scorer {
  readonly tallies: Tallies;
  private readonly period: Period;
  /** Filled again for each block. */
  private readonly contributions: Contributions;

  constructor(private readonly contest: Contest) {
    const { view, sort } = contest;
    const isByGrowth = sort !== 'index' && sort !== 'articles' && sort !== 'outlets';
    this.tallies = new Tallies(sort);
    this.period = { from: view.from, to: view.to };
    this.contributions = {
      storyIds: new Float64Array(BLOCK_SIZE),
      siteNumbers: new Int32Array(BLOCK_SIZE),
      points: new Float64Array(BLOCK_SIZE),
      growth: isByGrowth ? new Float64Array(BLOCK_SIZE) : undefined,
    };
  }

  addBlock(block: Block): void {
    const { view, norms } = this.contest;
    const { storyIds, siteNumbers } = block;
    const { life } = lifeGainsOf(block);
    const points = lifePointsOf(block, norms);
    const isWhole = view.from <= life.from && life.to <= view.to && !view.sites;
    this.tallies.add(
      isWhole && !this.contributions.growth
        ? { storyIds, siteNumbers, points, growth: undefined }
        : this.partInView(block, points),
    );
  }

  private partInView(block: Block, lifePoints: Float64Array): Contributions {
    const { period, contributions } = this;
    const { storyIds, siteNumbers, points, growth } = contributions;
    storyIds.fill(NO_STORY);
    points.fill(0);
    growth?.fill(UNKNOWN);
    for (let slot = 0; slot < BLOCK_SIZE; slot++) {
      if (!block.isAliveIn(slot, period)) continue;
      if (!isInView(this.contest.view, block.siteOf(slot))) continue;
      const isPublished = (block.newsTimes[slot] ?? 0) >= period.from;
      const isWhole = isPublished && (block.lifeEnds[slot] ?? 0) <= period.to && !growth;
      if (isWhole) points[slot] = lifePoints[slot] ?? 0;
      const wasMeasured = !isWhole && block.hasReadings(slot) && this.noteGains(block, slot);
      if (isPublished || wasMeasured) storyIds[slot] = block.storyIds[slot] ?? 0;
      siteNumbers[slot] = isPublished ? (block.siteNumbers[slot] ?? 0) : NO_SITE;
    }
    return contributions;
  }

  /** Says whether anything of the article was measured in the period. */
  private noteGains(block: Block, slot: number): boolean {
    const { norms, sort } = this.contest;
    const { points, growth } = this.contributions;
    const track = block.peek(slot);
    let wasMeasured = false;
    eachGain(track, this.period, (figure, gain, change) => {
      wasMeasured = true;
      points[slot] = (points[slot] ?? 0) + gain * norms.weight(track.site, figure);
      if (growth && figure === sort) growth[slot] = change;
    });
    return wasMeasured;
  }
}
