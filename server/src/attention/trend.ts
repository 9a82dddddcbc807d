import type { Totals } from '@newsvane/shared/api/figures';
import type { Series, StoryTrend } from '@newsvane/shared/api/stories';
import { addTo, sortedEntries } from '@newsvane/shared/values/collections';
import { countAt, roundSeries, stepAt, toTimeAxis, zeros, type Axis } from './axis';
import type { BestPlaces } from './best-places';
import type { Norms } from './norms';
import { isInView, type View } from './period';
import { ScoreSums, toPeriodScore } from './score';
import { numberOfSite, siteNumbered } from './site-numbers';
import { SiteSums } from './site-sums';
import { StepSums } from './step-sums';
import { visitRuns, type Track } from './track';
import type { Stretch } from './track-store';

/** For each site, the steps of an axis in which its lists were being read. */
export type ListedSteps = ReadonlyMap<string, readonly number[]>;

export function articleCounts(tracks: readonly Track[], axis: Axis): number[] {
  const counts = zeros(axis);
  for (const { newsTime } of tracks) countAt(counts, axis, newsTime);
  return counts;
}

function isMeasured(...series: Series[]): boolean {
  return series.some((values) => values.some((value) => value !== null));
}

/** Sums the curves of any set of articles, one article at a time. */
export class TrendSums {
  private readonly sites: SiteSums[] = [];
  /** The same, with gaps. */
  private readonly bySiteNumber: SiteSums[] = [];
  private readonly bestPlaces = new Map<string, BestPlaces>();

  constructor(private readonly axis: Axis) {}

  static of(tracks: readonly Track[], axis: Axis): TrendSums {
    const sums = new TrendSums(axis);
    for (const track of tracks) sums.add(track);
    return sums;
  }

  add(track: Track): void {
    const sums = this.sumsOf(numberOfSite(track.site));
    sums.addArticle(track.newsTime);
    visitRuns(track, sums);
  }

  /** Adds those of its articles that are on the view's sites. */
  addStretch({ block, slots }: Stretch, view: Pick<View, 'sites'>): void {
    for (let index = 0; index < slots.length; index++) {
      const slot = slots[index] ?? 0;
      if (!block.has(slot) || (view.sites && !isInView(view, block.siteOf(slot)))) continue;
      const sums = this.sumsOf(block.siteNumbers[slot] ?? 0);
      sums.addArticle(block.newsTimes[slot] ?? 0);
      block.visit(slot, sums);
    }
  }

  /** The sum of each article's latest value, and how many articles each sum covers. */
  totals(): { totals: Totals; coverage: Totals } {
    const [totals, coverage]: [Totals, Totals] = [{}, {}];
    for (const sums of this.sites.flatMap(({ figures }) => figures)) {
      addTo(totals, sums.figure, sums.latest);
      addTo(coverage, sums.figure, sums.count);
    }
    return { totals, coverage };
  }

  /** The index of `scoreOf`, step by step. */
  index(norms: Norms, listed: ListedSteps): Series {
    const { axis, sites } = this;
    const index = new StepSums(axis);
    for (const sums of sites) sums.addToIndex(index, norms);
    // Zero is a measurement too: of a list that the story was not on, or of a count of articles.
    const known = sites.some(({ hasFlows }) => hasFlows)
      ? sites.flatMap(({ site, isListed }) => (isListed && listed.get(site)) || [])
      : (sites[0]?.counts.keys() ?? []);
    const stepOfNow = stepAt(axis, axis.now);
    for (const step of known) if (step <= stepOfNow) index.measured.add(step, 0);
    return roundSeries(index.finished(), 4);
  }

  /** A curve with nothing to show is left out. */
  trend(norms: Norms, listed: ListedSteps): StoryTrend {
    const sites = this.sites.toSorted((a, b) => (a.site < b.site ? -1 : 1));
    const score = new ScoreSums(norms);
    for (const sums of sites) sums.addToScore(score);
    const articles = sites.map(({ site, counts }) => ({ site, counts }));
    const figures = sites.flatMap(({ site, figures: ofSite }) =>
      ofSite
        .toSorted((a, b) => (a.figure < b.figure ? -1 : 1))
        .map((sums) => ({ figure: sums.figure, site, ...sums.series() })),
    );
    const lists = sortedEntries(this.bestPlaces).map(([list, best]) => ({
      list,
      ...best.series(),
    }));
    return {
      axis: toTimeAxis(this.axis),
      score: toPeriodScore(score.result()),
      index: this.index(norms, listed),
      articles: articles.filter(({ counts }) => counts.some(Boolean)),
      figures: figures.filter(({ totalBefore, total }) => totalBefore ?? isMeasured(total)),
      lists: lists.filter(({ rank, heat }) => isMeasured(rank, heat)),
    };
  }

  private sumsOf(siteNumber: number): SiteSums {
    return this.bySiteNumber[siteNumber] ?? this.addSite(siteNumber);
  }

  private addSite(number: number): SiteSums {
    const sums = new SiteSums(siteNumbered(number), this.axis, this.bestPlaces);
    this.sites.push(sums);
    return (this.bySiteNumber[number] = sums);
  }
}

export function trendOf(
  tracks: readonly Track[],
  axis: Axis,
  norms: Norms,
  listed: ListedSteps,
): StoryTrend {
  return TrendSums.of(tracks, axis).trend(norms, listed);
}
