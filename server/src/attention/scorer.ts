import type { StorySort } from '@newsvane/shared/api/stories';
import { BLOCK_SIZE, type Block } from './block';
import { lifeGainsOf, lifeGrowthOf, lifePointsOf } from './life-points';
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
  /** Filled again for each block that is not wholly in the view. */
  private readonly storyIds = new Float64Array(BLOCK_SIZE);
  private readonly siteNumbers = new Int32Array(BLOCK_SIZE);

  constructor(private readonly contest: Contest) {
    this.tallies = new Tallies(contest.sort);
    this.period = { from: contest.view.from, to: contest.view.to };
  }

  addBlock(block: Block): void {
    const { view, norms, sort } = this.contest;
    const isByGrowth = sort !== 'index' && sort !== 'articles' && sort !== 'outlets';
    const wholeLives: Contributions = {
      storyIds: block.storyIds,
      siteNumbers: block.siteNumbers,
      points: lifePointsOf(block, norms),
      growth: isByGrowth ? lifeGrowthOf(block, sort) : undefined,
    };
    const { life } = lifeGainsOf(block);
    const isWhole = view.from <= life.from && life.to <= view.to && !view.sites;
    this.tallies.add(isWhole ? wholeLives : this.cutToView(block, wholeLives));
  }

  private cutToView(block: Block, { points, growth }: Contributions): Contributions {
    const { period, storyIds, siteNumbers } = this;
    const part = { storyIds, siteNumbers, points, growth };
    storyIds.fill(NO_STORY);
    for (let slot = 0; slot < BLOCK_SIZE; slot++) {
      if (!block.isAliveIn(slot, period)) continue;
      if (!isInView(this.contest.view, block.siteOf(slot))) continue;
      const isPublished = (block.newsTimes[slot] ?? 0) >= period.from;
      const isWhole = isPublished && (block.lifeEnds[slot] ?? 0) <= period.to;
      const wasMeasured = !isWhole && block.hasReadings(slot) && this.remeasure(block, slot, part);
      if (isPublished || wasMeasured) storyIds[slot] = block.storyIds[slot] ?? 0;
      siteNumbers[slot] = isPublished ? (block.siteNumbers[slot] ?? 0) : NO_SITE;
    }
    return part;
  }

  /** Puts in what an article gained within the period, and says whether any of that was measured. */
  private remeasure(block: Block, slot: number, { points, growth }: Contributions): boolean {
    const { norms, sort } = this.contest;
    const track = block.peek(slot);
    let wasMeasured = false;
    points[slot] = 0;
    if (growth) growth[slot] = UNKNOWN;
    eachGain(track, this.period, (figure, gain, change) => {
      wasMeasured = true;
      points[slot] = (points[slot] ?? 0) + gain * norms.weight(track.site, figure);
      if (growth && figure === sort) growth[slot] = change;
    });
    return wasMeasured;
  }
}
