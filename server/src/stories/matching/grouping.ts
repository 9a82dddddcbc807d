import { likeness, THRESHOLD } from './likeness';
import { Neighbourhood } from './neighbourhood';
import type { Report } from './report';

/** A story in memory. */
export interface Group {
  id: number;
  /** By time, then id, so that nothing depends on the order in which they were loaded. */
  reports: Report[];
  /** The reports that an analyst has settled here. */
  settled: Set<number>;
}

/** What has happened since the last time that it was asked. */
export interface Changes {
  groups: Group[];
  /** The group of each report that may have moved. */
  placements: Map<number, Group>;
  /** Each group that is gone, and the one that took its reports, if any. */
  retired: Map<number, number | undefined>;
}

const byTime = (a: Report, b: Report): number => a.time - b.time || a.id - b.id;

/** Sorts reports into stories as they arrive. It knows only the stories that it was given. */
export class Grouping {
  private readonly neighbourhood = new Neighbourhood();
  private readonly groupOfReport = new Map<number, Group>();
  private readonly changed = new Set<Group>();
  private readonly moved = new Set<number>();
  private readonly successors = new Map<number, number>();

  constructor(public lastGroupId: number) {}

  get size(): number {
    return this.groupOfReport.size;
  }

  groupOf(reportId: number): Group | undefined {
    return this.groupOfReport.get(reportId);
  }

  /** Takes in a stored story as it is. */
  restore(group: Group): void {
    group.reports.sort(byTime);
    for (const report of group.reports) {
      this.groupOfReport.set(report.id, group);
      this.neighbourhood.add(report);
    }
  }

  /**
   * Places new reports, and changed ones afresh. A story that loses all its reports this way hands
   * its id to the first of them.
   */
  place(reports: Report[]): void {
    const homes = reports.map((report) => this.takeOut(report.id));
    const emptied = new Set(homes.filter((home) => home?.reports.length === 0));
    for (const [index, report] of reports.entries()) {
      const home = homes[index];
      const isSettled = home?.settled.has(report.id) ?? false;
      const staysHome = home && (emptied.delete(home) || isSettled);
      const group = staysHome ? home : this.found();
      this.neighbourhood.add(report);
      this.enrol(group, [report]);
      this.grow(group, report);
    }
  }

  remove(reportId: number): void {
    this.takeOut(reportId)?.settled.delete(reportId);
  }

  takeChanges(): Changes {
    const changes: Changes = { groups: [], placements: new Map(), retired: new Map() };
    for (const group of this.changed) {
      if (group.reports.length > 0) changes.groups.push(group);
      else changes.retired.set(group.id, undefined);
    }
    const living = new Set(changes.groups.map((group) => group.id));
    for (const id of this.successors.keys()) {
      let last = id;
      for (let next; (next = this.successors.get(last));) last = next;
      if (living.has(last)) changes.retired.set(id, last);
    }
    for (const id of this.moved) {
      const group = this.groupOfReport.get(id);
      if (group) changes.placements.set(id, group);
    }
    this.changed.clear();
    this.moved.clear();
    this.successors.clear();
    return changes;
  }

  private found(): Group {
    return { id: ++this.lastGroupId, reports: [], settled: new Set() };
  }

  private takeOut(reportId: number): Group | undefined {
    const group = this.groupOfReport.get(reportId);
    if (!group) return undefined;
    const index = group.reports.findIndex(({ id }) => id === reportId);
    for (const report of group.reports.splice(index, 1)) this.neighbourhood.remove(report);
    this.groupOfReport.delete(reportId);
    this.changed.add(group);
    return group;
  }

  private enrol(group: Group, reports: Report[]): void {
    group.reports = [...group.reports, ...reports].sort(byTime);
    for (const { id } of reports) {
      this.groupOfReport.set(id, group);
      this.moved.add(id);
    }
    this.changed.add(group);
  }

  /** Merges a group with its best match near `report`, and so on while there is one. */
  private grow(start: Group, report: Report): void {
    const { rarity, near } = this.neighbourhood.around(report.time);
    const candidates = new Set(near(report).flatMap(({ id }) => this.groupOf(id) ?? []));
    let group = start;
    candidates.delete(group);
    for (;;) {
      let best: { other: Group; score: number } | undefined;
      for (const other of candidates) {
        if (group.settled.size > 0 && other.settled.size > 0) continue;
        const score = likeness(group.reports, other.reports, rarity);
        if (score >= THRESHOLD && score > (best?.score ?? 0)) best = { other, score };
      }
      if (!best) return;
      candidates.delete(best.other);
      group = this.merge(group, best.other);
    }
  }

  /** The one that an analyst settled lives on, else the larger, else the older. */
  private merge(a: Group, b: Group): Group {
    const lead =
      a.settled.size - b.settled.size || a.reports.length - b.reports.length || b.id - a.id;
    const [kept, gone] = lead > 0 ? [a, b] : [b, a];
    this.enrol(kept, gone.reports);
    gone.reports = [];
    this.changed.add(gone);
    this.successors.set(gone.id, kept.id);
    return kept;
  }
}
