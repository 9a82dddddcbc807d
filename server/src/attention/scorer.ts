import type { Figure, TotalFigure } from '@newsvane/shared/api/figures';
import type { StorySort } from '@newsvane/shared/api/stories';
import { BLOCK_SIZE, type Block } from './block';
import { GainFinder } from './gains';
import { lifeGainsOf, lifeGrowthOf, lifePointsOf } from './life-points';
import type { Norms } from './norms';
import { isInView, type View } from './period';
import { NO_SITE } from './site-numbers';
import { Tallies, UNKNOWN, type Contributions } from './tallies';
import { channelOf, weightIn, weightsOf } from './weights';

export interface Contest {
  view: View;
  norms: Norms;
  sort: StorySort;
}

const NO_GROWTH = new Float64Array(BLOCK_SIZE).fill(UNKNOWN);

/** Adds up, block by block, what `scoreOf` would give each story. */
export class Scorer {
  readonly tallies: Tallies;
  private readonly view: View;
  private readonly weights: Float64Array;
  /** The figure whose growth the ranking is sorted by, if it is. */
  private readonly figure: TotalFigure | undefined;
  private readonly finder: GainFinder;
  /** Filled again for each block that is not wholly in the view. */
  private readonly part: Contributions = {
    count: 0,
    storyIds: new Float64Array(BLOCK_SIZE),
    siteNumbers: new Int32Array(BLOCK_SIZE),
    points: new Float64Array(BLOCK_SIZE),
    growth: new Float64Array(BLOCK_SIZE),
  };
  /** Of the article that `finder` is shown. */
  private readonly gained = { siteNumber: 0, isMeasured: false, points: 0, growth: UNKNOWN };

  constructor({ view: { from, to, sites }, norms, sort }: Contest) {
    this.tallies = new Tallies(sort);
    this.view = { from, to, sites };
    this.weights = weightsOf(norms);
    const isByGrowth = sort !== 'index' && sort !== 'articles' && sort !== 'outlets';
    this.figure = isByGrowth ? sort : undefined;
    this.finder = new GainFinder(this.view, this.addGain.bind(this));
  }

  addBlock(block: Block): void {
    const { from, to, sites } = this.view;
    const { life } = lifeGainsOf(block);
    const isWhole = from <= life.from && life.to <= to && !sites;
    this.tallies.add(isWhole ? this.wholeLives(block) : this.cutToView(block));
  }

  private wholeLives(block: Block): Contributions {
    return {
      count: BLOCK_SIZE,
      storyIds: block.storyIds,
      siteNumbers: block.siteNumbers,
      points: lifePointsOf(block, this.weights),
      growth: this.figure ? lifeGrowthOf(block, this.figure) : NO_GROWTH,
    };
  }

  private cutToView(block: Block): Contributions {
    const { view, part, gained } = this;
    const { from, to, sites } = view;
    const { newsTimes, lifeEnds, storyIds, siteNumbers } = block;
    let whole: Contributions | undefined;
    part.count = 0;
    for (let slot = 0; slot < BLOCK_SIZE; slot++) {
      if (!block.isAliveIn(slot, view)) continue;
      if (sites && !isInView(view, block.siteOf(slot))) continue;
      const isPublished = (newsTimes[slot] ?? 0) >= from;
      if (isPublished && (lifeEnds[slot] ?? 0) <= to && block.hasReadings(slot)) {
        whole ??= this.wholeLives(block);
        gained.points = whole.points[slot] ?? 0;
        gained.growth = whole.growth[slot] ?? UNKNOWN;
      } else if (!this.measure(block, slot) && !isPublished) {
        continue;
      }
      const entry = part.count++;
      part.storyIds[entry] = storyIds[slot] ?? 0;
      part.siteNumbers[entry] = isPublished ? (siteNumbers[slot] ?? 0) : NO_SITE;
      part.points[entry] = gained.points;
      part.growth[entry] = gained.growth;
    }
    return part;
  }

  /** Notes what an article gained within the view, and says whether any of that was measured. */
  private measure(block: Block, slot: number): boolean {
    const { gained } = this;
    gained.siteNumber = block.siteNumbers[slot] ?? 0;
    gained.isMeasured = false;
    gained.points = 0;
    gained.growth = UNKNOWN;
    block.visit(slot, this.finder);
    return gained.isMeasured;
  }

  private addGain(figure: Figure, gain: number, change: number): void {
    const { gained } = this;
    gained.isMeasured = true;
    gained.points += gain * weightIn(this.weights, channelOf(gained.siteNumber, figure));
    if (figure === this.figure) gained.growth = change;
  }
}
