import { Frequencies, type Climate } from './frequencies';
import type { Group, Sorter, Sorting } from './group';
import { Neighbourhood } from './neighbourhood';
import { byTime, type Report } from './report';
import { trainedSorter } from './sorting';

/** How many stories a report is compared with. */
const CANDIDATES = 8;

/** What has happened since it was last asked. */
export interface Changes {
  /** The reports that are new, or were read again. */
  read: Report[];
  removed: number[];
  placements: { articleId: number; storyId: number; score: number | null }[];
  groups: Group[];
  /** Each group that is gone, and the one that took its reports, if any. */
  retired: Map<number, number | undefined>;
  lastGroupId: number;
}

/** Which keeps its id when stories become one: the settled, else the larger, else the older. */
function bySeniority(a: Group, b: Group): number {
  return b.settled.size - a.settled.size || b.reports.length - a.reports.length || a.id - b.id;
}

/** Sorts reports into stories as they arrive. It knows only the stories that it was given. */
export class Grouping {
  private readonly frequencies = new Frequencies();
  private readonly neighbourhood = new Neighbourhood();
  private readonly members = new Map<number, { report: Report; group: Group }>();

  private readonly read = new Set<number>();
  private readonly moved = new Set<number>();
  private readonly changed = new Set<Group>();
  private readonly successors = new Map<Group, Group>();

  constructor(
    private lastGroupId: number,
    private readonly sort: Sorter = trainedSorter,
  ) {}

  get size(): number {
    return this.members.size;
  }

  groupOf(reportId: number): Group | undefined {
    return this.members.get(reportId)?.group;
  }

  reportOf(reportId: number): Report | undefined {
    return this.members.get(reportId)?.report;
  }

  /** Takes in a stored story as it is. */
  restore(group: Group): void {
    this.frequencies.tally(group.reports, 1);
    for (const report of group.reports) {
      this.members.set(report.id, { report, group });
      this.neighbourhood.add(report);
    }
  }

  /**
   * Places a new report, or reports of one story afresh. Those that are settled stay; a story that
   * would otherwise be left empty keeps the first, and so its id.
   */
  place(reports: Report[]): void {
    const home = this.takeOut(reports.map(({ id }) => id));
    const isSettled = ({ id }: Report): boolean => home?.settled.has(id) ?? false;
    let isVacant = home?.reports.length === 0;
    for (const report of reports.toSorted((a, b) => Number(isSettled(b)) - Number(isSettled(a)))) {
      const group = home && (isVacant || isSettled(report)) ? home : this.found();
      isVacant = false;
      report.score = null;
      this.read.add(report.id);
      this.neighbourhood.add(report);
      this.frequencies.tally([report], 1);
      this.enrol(group, [report]);

      const climate = this.frequencies.around(report.time);
      const candidates = this.candidatesFor(report, climate);
      if (candidates.length > 0) this.adopt(this.sort(group, candidates, climate));
    }
  }

  remove(reportId: number): void {
    this.takeOut([reportId])?.settled.delete(reportId);
  }

  takeChanges(): Changes {
    const changed = [...this.changed];
    const moved = [...this.moved];
    const changes: Changes = {
      read: [...this.read].flatMap((id) => this.reportOf(id) ?? []),
      removed: moved.filter((id) => !this.members.has(id)),
      placements: moved
        .flatMap((id) => this.members.get(id) ?? [])
        .map(({ report, group }) => ({
          articleId: report.id,
          storyId: group.id,
          score: report.score,
        })),
      groups: changed.filter((group) => group.reports.length > 0),
      retired: new Map(
        changed
          .filter((group) => group.reports.length === 0)
          .map((group) => [group.id, this.heirOf(group)?.id]),
      ),
      lastGroupId: this.lastGroupId,
    };
    for (const log of [this.read, this.moved, this.changed, this.successors]) log.clear();
    return changes;
  }

  private heirOf(group: Group): Group | undefined {
    if (group.reports.length > 0) return group;
    const successor = this.successors.get(group);
    return successor && this.heirOf(successor);
  }

  private found(): Group {
    return { id: ++this.lastGroupId, reports: [], settled: new Set() };
  }

  /** Takes reports out of the story that they are in, and returns it. */
  private takeOut(reportIds: number[]): Group | undefined {
    const leaving = reportIds.flatMap((id) => this.reportOf(id) ?? []);
    const group = leaving[0] && this.groupOf(leaving[0].id);
    if (!group) return undefined;
    for (const report of leaving) {
      this.neighbourhood.remove(report);
      this.members.delete(report.id);
      this.moved.add(report.id);
    }
    this.release(group, leaving);
    this.frequencies.tally(leaving, -1);
    return group;
  }

  /** Reports that are released count as a story of their own until they are enrolled. */
  private release(group: Group, reports: Report[]): void {
    const leaving = new Set(reports);
    group.reports = group.reports.filter((report) => !leaving.has(report));
    this.frequencies.part(reports, group.reports);
    this.changed.add(group);
  }

  private enrol(group: Group, reports: Report[]): void {
    this.frequencies.join(reports, group.reports);
    group.reports = [...group.reports, ...reports].sort(byTime);
    for (const report of reports) {
      this.members.set(report.id, { report, group });
      this.moved.add(report.id);
    }
    this.changed.add(group);
  }

  private candidatesFor(report: Report, climate: Climate): Group[] {
    const own = this.groupOf(report.id);
    const candidates = new Set<Group>();
    for (const { id } of this.neighbourhood.near(report, climate)) {
      const other = this.groupOf(id);
      if (other && other !== own) candidates.add(other);
      if (candidates.size === CANDIDATES) break;
    }
    return [...candidates];
  }

  /** Makes the stories what `sorting` says. Each id follows the most of its reports. */
  private adopt({ sources, parts, scores }: Sorting): void {
    const shareOf = (group: Group, part: Report[]): Report[] =>
      part.filter(({ id }) => this.groupOf(id) === group);
    const homes = new Map<Report[], Group>();
    for (const source of sources.toSorted(bySeniority)) {
      const heir = parts.reduce((best, part) =>
        shareOf(source, part).length > shareOf(source, best).length ? part : best,
      );
      const successor = homes.get(heir);
      if (successor) this.successors.set(source, successor);
      else homes.set(heir, source);
    }

    const moves = parts.flatMap((part) => {
      const home = homes.get(part) ?? this.found();
      return sources.map((source) => ({ source, home, reports: shareOf(source, part) }));
    });
    for (const { source, home, reports } of moves) {
      // A report keeps its score for as long as it keeps its company.
      const isUprooted = source !== home && reports.length < source.reports.length;
      const isFirstMatch = source.reports.length === 1 && reports.some((only) => scores.has(only));
      for (const report of isUprooted || isFirstMatch ? reports : []) {
        report.score = scores.get(report) ?? null;
        this.moved.add(report.id);
      }
    }
    for (const { source, home, reports } of moves) {
      if (source === home || reports.length === 0) continue;
      this.release(source, reports);
      this.enrol(home, reports);
    }
  }
}
