import { Frequencies } from './frequencies';
import { weighUp, type Evidence } from './likeness';
import { scoreOf, THRESHOLD } from './model';
import { Neighbourhood } from './neighbourhood';
import { profileOf, type Profile } from './profile';
import { byTime, type Report } from './report';

/** How many stories a report is compared with. */
const CANDIDATES = 8;

/** A story in memory. */
export interface Group {
  id: number;
  /** In the order of `byTime`, so that nothing depends on how they came into memory. */
  reports: Report[];
  /** The ids of the reports that an analyst has settled here. */
  settled: Set<number>;
}

/** Scores two stories, which `arrival` has brought together. Training puts its own in. */
export type Judge = (evidence: Evidence, a: Group, b: Group, arrival: Report) => number;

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
    private readonly judge: Judge = (evidence) => scoreOf(evidence),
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
      this.grow(group, report);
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
    const leaving = reportIds.flatMap((id) => this.members.get(id) ?? []);
    const group = leaving[0]?.group;
    if (!group) return undefined;
    for (const { report } of leaving) {
      this.neighbourhood.remove(report);
      this.members.delete(report.id);
      this.moved.add(report.id);
    }
    this.frequencies.tally(group.reports, -1);
    group.reports = group.reports.filter(({ id }) => this.members.has(id));
    this.frequencies.tally(group.reports, 1);
    this.changed.add(group);
    return group;
  }

  private enrol(group: Group, reports: Report[]): void {
    if (group.reports.length > 0) this.frequencies.join(reports, group.reports);
    group.reports = [...group.reports, ...reports].sort(byTime);
    for (const report of reports) {
      this.members.set(report.id, { report, group });
      this.moved.add(report.id);
    }
    this.changed.add(group);
  }

  /** Merges a story with its best match near `arrival`, and again for as long as there is one. */
  private grow(start: Group, arrival: Report): void {
    const climate = this.frequencies.around(arrival.time);
    const nearby = new Set<Group>();
    for (const { id } of this.neighbourhood.near(arrival, climate)) {
      const other = this.groupOf(id);
      if (other && other !== start) nearby.add(other);
      if (nearby.size === CANDIDATES) break;
    }
    const candidates = [...nearby];
    const profile = ({ reports, settled }: Group): Profile =>
      profileOf(reports, settled.size > 0, climate);
    const profiles = candidates.map(profile);

    for (let group = start; candidates.length > 0;) {
      const evidence = weighUp(profile(group), profiles);
      const scores = candidates.map((other, index) => {
        const areBothSettled = group.settled.size > 0 && other.settled.size > 0;
        const found = evidence[index];
        return found && !areBothSettled ? this.judge(found, group, other, arrival) : 0;
      });
      const score = Math.max(...scores);
      const [best] = candidates.splice(scores.indexOf(score), 1);
      if (!best || score < THRESHOLD) return;
      profiles.splice(scores.indexOf(score), 1);
      group = this.merge(group, best, score);
    }
  }

  /** The one that an analyst settled lives on, else the larger, else the older. */
  private merge(a: Group, b: Group, score: number): Group {
    const lead =
      a.settled.size - b.settled.size || a.reports.length - b.reports.length || b.id - a.id;
    const [kept, gone] = lead > 0 ? [a, b] : [b, a];
    for (const { reports, settled } of [a, b]) {
      const [only] = reports;
      if (!only || reports.length > 1 || settled.size > 0) continue;
      only.score = score;
      this.moved.add(only.id);
    }
    this.enrol(kept, gone.reports);
    gone.reports = [];
    this.changed.add(gone);
    this.successors.set(gone, kept);
    return kept;
  }
}
