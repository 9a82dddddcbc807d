import type { TotalFigure } from '@newsvane/shared/api/figures';
import { curveOver, listingOver, runOf, type Curve, type Listing, type Run } from './runs';
import type { StoredTrack } from './track';

/** Runs that are filled again and again, with a list for each number of them. */
class RunPool<Kind extends Run> {
  private readonly runs: Kind[] = [];
  private readonly lists: Kind[][] = [];
  private count = 0;

  constructor(private readonly blank: () => Kind) {}

  next(numbers: Float64Array, start: number, height: number): Kind {
    const run = (this.runs[this.count++] ??= this.blank());
    run.numbers = numbers;
    run.start = start;
    run.height = run.length = height;
    return run;
  }

  /** Those filled since the last call. */
  take(): Kind[] {
    const runs = (this.lists[this.count] ??= this.runs.slice(0, this.count));
    this.count = 0;
    return runs;
  }
}

/**
 * One track whose objects are filled again for each article. Fresh ones for every article of an
 * archive would cost more in garbage collection than all the sums do.
 */
export class LentTrack implements StoredTrack {
  articleId = 0;
  storyId = 0;
  site = '';
  newsTime = 0;
  curves: Curve[] = [];
  listings: Listing[] = [];
  private readonly curvePool = new RunPool(() => curveOver('views', runOf([])));
  private readonly listingPool = new RunPool(() => listingOver('', runOf([])));

  addCurve(figure: TotalFigure, numbers: Float64Array, start: number, height: number): void {
    this.curvePool.next(numbers, start, height).figure = figure;
  }

  addListing(list: string, numbers: Float64Array, start: number, height: number): void {
    this.listingPool.next(numbers, start, height).list = list;
  }

  /** Takes on the runs that were added since the last call. */
  finish(): this {
    this.curves = this.curvePool.take();
    this.listings = this.listingPool.take();
    return this;
  }

  /** One that can be kept. */
  copy(): StoredTrack {
    const { articleId, storyId, site, newsTime } = this;
    const curves = this.curves.map((curve) => curveOver(curve.figure, curve));
    const listings = this.listings.map((listing) => listingOver(listing.list, listing));
    return { articleId, storyId, site, newsTime, curves, listings };
  }
}
