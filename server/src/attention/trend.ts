import type { Totals } from '@newsvane/shared/api/figures';
import type { Series, StoryTrend } from '@newsvane/shared/api/stories';
import { addTo, sortedEntries, sortedGroups } from '@newsvane/shared/values/collections';
import { countAt, roundSeries, stepAt, toTimeAxis, zeros, type Axis } from './axis';
import { BestPlaces } from './best-places';
import type { Norms } from './norms';
import { isInView, type View } from './period';
import { lastTimeOf, type Listing } from './runs';
import { ScoreSums, toPeriodScore } from './score';
import { numberOfSite, siteNumbered } from './site-numbers';
import { SiteSums } from './site-sums';
import { PLACE_LASTS, Stay } from './stay';
import { StepSums } from './step-sums';
import type { Track } from './track';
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
  private readonly sites = new Map<string, SiteSums>();
  private readonly bySiteNumber: SiteSums[] = [];
  private readonly bestPlaces = new Map<string, BestPlaces>();
  private readonly stay = new Stay();
  /** Whether anything but publishing could have earned points. */
  private hasFlows = false;

  constructor(private readonly axis: Axis) {}

  static of(tracks: readonly Track[], axis: Axis): TrendSums {
    const sums = new TrendSums(axis);
    for (const track of tracks) sums.add(track);
    return sums;
  }

  add(track: Track): void {
    this.addTrack(this.sumsOf(numberOfSite(track.site)), track);
  }

  /** Adds those of its articles that are on the view's sites. */
  addStretch({ block, slots }: Stretch, view: Pick<View, 'sites'>): void {
    for (let index = 0; index < slots.length; index++) {
      const slot = slots[index] ?? 0;
      if (!block.has(slot) || (view.sites && !isInView(view, block.siteOf(slot)))) continue;
      this.addTrack(this.sumsOf(block.siteNumbers[slot] ?? 0), block.peek(slot));
    }
  }

  /** The sum of each article's latest value, and how many articles each sum covers. */
  totals(): { totals: Totals; coverage: Totals } {
    const [totals, coverage]: [Totals, Totals] = [{}, {}];
    for (const sums of [...this.sites.values()].flatMap(({ figures }) => figures)) {
      addTo(totals, sums.figure, sums.latest);
      addTo(coverage, sums.figure, sums.count);
    }
    return { totals, coverage };
  }

  /** The index of `scoreOf`, step by step. */
  index(norms: Norms, listed: ListedSteps): Series {
    const { axis } = this;
    const index = new StepSums(axis);
    const sites = [...this.sites.values()];
    for (const sums of sites) sums.addToIndex(index, norms);
    // Zero is a measurement too: of a list that the story was not on, or of a count of articles.
    const known = this.hasFlows
      ? sites.flatMap(({ site, isListed }) => (isListed && listed.get(site)) || [])
      : (sites[0]?.counts.keys() ?? []);
    const stepOfNow = stepAt(axis, axis.now);
    for (const step of known) if (step <= stepOfNow) index.measured.add(step, 0);
    return roundSeries(index.finished(), 4);
  }

  /** A curve with nothing to show is left out. */
  trend(norms: Norms, listed: ListedSteps): StoryTrend {
    const sites = sortedEntries(this.sites);
    const score = new ScoreSums(norms);
    for (const [, sums] of sites) sums.addToScore(score);
    const articles = sites.map(([site, { counts }]) => ({ site, counts }));
    const figures = sites.flatMap(([site, ofSite]) =>
      sortedGroups(ofSite.figures, ({ figure }) => figure)
        .flatMap(([, ofFigure]) => ofFigure)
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
    const sums = (this.bySiteNumber[number] = new SiteSums(siteNumbered(number), this.axis));
    this.sites.set(sums.site, sums);
    return sums;
  }

  private addTrack(sums: SiteSums, track: Track): void {
    const { curves, listings } = track;
    sums.addArticle(track);
    for (const curve of curves) {
      sums.addCurve(curve);
      this.hasFlows ||= curve.length > 1;
    }
    for (const listing of listings) this.addListing(listing, sums);
  }

  private addListing(listing: Listing, sums: SiteSums): void {
    const { axis } = this;
    this.hasFlows = sums.isListed = true;
    if (lastTimeOf(listing) + PLACE_LASTS <= axis.from) return;
    let best = this.bestPlaces.get(listing.list);
    if (!best) this.bestPlaces.set(listing.list, (best = new BestPlaces(axis)));
    for (let sighting = 0; sighting < listing.length; sighting++) {
      const stay = this.stay.read(listing, sighting);
      sums.addStay(stay);
      best.add(stay);
    }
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
