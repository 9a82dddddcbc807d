import { HOUR } from '@newsvane/shared/values/time';
import type { Allowance } from './allowance';
import { cluster } from './clustering';
import { dayOf } from './days';
import type { Draft, Group } from './group';
import type { Judge } from './model';
import type { Neighbourhood } from './neighbourhood';
import { compare, type Comparer } from './pairs';
import { byTime, spreadOf, type Report } from './report';

/** Two reports with these log odds are linked, and their stories are drawn together. */
const LINK = -1.5;
/** From one day's news to another's it takes more, or standing topics would chain all days together. */
const OVERNIGHT_LINK = 1;
const NIGHT = 6 * HOUR;
/** However short the allowance, a region takes this many reports that are in no story yet. */
const LEAST_WAITING = 24;

/** A story that stays whole is stood for by at most this many reports, spread over its life. */
const SAMPLE_SIZE = 12;

/** Stories that links connect. */
class Region {
  readonly drafts = new Set<Draft>();
  /** The reports of the stories that are taken apart. */
  readonly loose: Report[] = [];
  readonly whole: Draft[] = [];

  constructor(readonly room: number) {}

  add(draft: Draft, isLoose: boolean): void {
    this.drafts.add(draft);
    if (isLoose) this.loose.push(...draft.reports);
    else this.whole.push(draft);
  }
}

/**
 * Draws afresh the stories around some reports. A region is all that links connect to one of them,
 * and its stories are worked out from its reports alone. So they are the same in whatever order
 * the reports came, unless the region is too large to take apart.
 */
export class Redrawing {
  /** The stored stories that were looked at. */
  readonly sources = new Set<Group>();
  /** Of the first match that joined each report to others. */
  readonly scores = new Map<Report, number>();
  private readonly drafts = new Map<Report, Draft>();
  private readonly drawn = new Set<Draft>();
  /** The reports that have had all their links followed. */
  private readonly exhausted = new Set<Report>();

  constructor(
    private readonly neighbourhood: Neighbourhood,
    private readonly groupOf: (report: Report) => Group | undefined,
    private readonly judge: Judge,
    private readonly allowance: Allowance,
  ) {}

  /** The stories that now hold the reports of `sources` and those that were in none. */
  redraw(seeds: Report[]): Draft[] {
    for (const seed of seeds.toSorted(byTime)) {
      if (!this.drawn.has(this.draftOf(seed))) this.draw(this.explore(seed));
    }
    return [...this.drawn];
  }

  private draftOf(report: Report): Draft {
    const known = this.drafts.get(report);
    if (known) return known;
    const group = this.groupOf(report);
    if (group) this.sources.add(group);
    const anchor = group && group.settled.size > 0 ? group.id : undefined;
    return this.note({ reports: group?.reports ?? [report], anchor });
  }

  private note(draft: Draft): Draft {
    for (const report of draft.reports) this.drafts.set(report, draft);
    return draft;
  }

  private readonly compare: Comparer = (a, b) => {
    const comparison = compare(a, b);
    this.allowance.payFor(a.vector.length + b.vector.length, comparison !== undefined);
    return comparison;
  };

  private areLinked(a: Report, b: Report): boolean {
    const [earlier, later] = byTime(a, b) < 0 ? [a, b] : [b, a];
    const signals = this.compare(earlier, later)?.signals;
    if (!signals || signals.twins) return false;
    const isOvernight =
      dayOf(earlier.time) < dayOf(later.time) && later.time - earlier.time > NIGHT;
    return this.judge.pair(signals, earlier, later) >= (isOvernight ? OVERNIGHT_LINK : LINK);
  }

  private explore(seed: Report): Region {
    const region = new Region(this.allowance.room);
    this.take(region, seed);
    // The list grows as it is read.
    for (const report of region.loose) {
      if (this.followLinks(report, region)) this.exhausted.add(report);
    }
    return region;
  }

  /** Says whether there was room to follow them all. */
  private followLinks(report: Report, region: Region): boolean {
    let tries = region.room;
    let hadRoom = true;
    for (const other of this.neighbourhood.near(report)) {
      const known = this.drafts.get(other);
      if (known && (region.drafts.has(known) || this.exhausted.has(other))) continue;
      if (tries-- === 0) return false;
      if (!this.hasPlaceFor(region, other)) hadRoom = false;
      else if (this.areLinked(report, other)) this.take(region, other);
    }
    return hadRoom;
  }

  private isWaiting(report: Report): boolean {
    return !this.groupOf(report) && !this.drawn.has(this.draftOf(report));
  }

  /** A report that is left waiting will be the seed of a later region. */
  private hasPlaceFor({ loose, whole, room }: Region, report: Report): boolean {
    return this.isWaiting(report)
      ? loose.length < Math.max(room, LEAST_WAITING)
      : whole.length < room;
  }

  private take(region: Region, report: Report): void {
    const draft = this.draftOf(report);
    // One that is drawn already was in a region that ran out of room.
    const staysWhole =
      draft.anchor !== undefined ||
      this.drawn.has(draft) ||
      region.loose.length + draft.reports.length > region.room;
    region.add(draft, this.isWaiting(report) || !staysWhole);
  }

  private draw({ drafts, loose, whole, room }: Region): void {
    const [only] = drafts;
    if (only && loose.length + whole.length === 1) return void this.drawn.add(only);

    const starts: Draft[] = loose
      .sort(byTime)
      .map((one) => ({ reports: [one], anchor: undefined }));
    const standsFor = new Map<Report | undefined, Draft>();
    for (const draft of whole) {
      const { anchor } = draft;
      const sample = spreadOf(draft.reports, Math.min(room, SAMPLE_SIZE));
      standsFor.set(sample[0], draft);
      if (anchor === undefined) starts.push({ reports: sample, anchor });
      // An analyst may have joined unlike reports, and each of them draws its own kind.
      else starts.push(...sample.map((one) => ({ reports: [one], anchor })));
    }

    const { parts, scores } = cluster(starts, this.judge, this.compare);
    const isLoose = new Set(loose);
    const stories = new Map<number | Draft, Draft>();
    for (const part of parts) {
      const { anchor } = part;
      const reports = part.reports.flatMap((report) =>
        isLoose.has(report) ? report : (standsFor.get(report)?.reports ?? []),
      );
      const earlier = stories.get(anchor ?? part)?.reports ?? [];
      stories.set(anchor ?? part, { reports: reports.concat(earlier).sort(byTime), anchor });
    }
    for (const [report, score] of scores) if (isLoose.has(report)) this.scores.set(report, score);
    for (const draft of drafts) this.drawn.delete(draft);
    for (const story of stories.values()) this.drawn.add(this.note(story));
  }
}
