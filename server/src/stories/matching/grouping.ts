import { Allowance } from './allowance';
import type { Changes, Draft, Group } from './group';
import { trainedJudge, type Judge } from './model';
import { Neighbourhood } from './neighbourhood';
import { Redrawing } from './redrawing';
import { byTime, type Report } from './report';
import { successionOf } from './succession';

/** Keeps reports sorted into stories. It knows only the stories that it was given. */
export class Grouping {
  private neighbourhood = new Neighbourhood();
  private readonly allowance = new Allowance();
  private readonly groups = new Map<number, Group>();
  private readonly homes = new Map<number, Group>();

  constructor(
    private lastGroupId: number,
    private readonly judge: Judge = trainedJudge,
  ) {}

  /** How many reports it has room taken up by. */
  get size(): number {
    return this.neighbourhood.size;
  }

  has(groupId: number): boolean {
    return this.groups.has(groupId);
  }

  groupOf(reportId: number): Group | undefined {
    return this.homes.get(reportId);
  }

  reportOf(reportId: number): Report | undefined {
    return this.groupOf(reportId)?.reports.find(({ id }) => id === reportId);
  }

  /** Takes in a stored story as it is. */
  restore(group: Group): void {
    this.groups.set(group.id, group);
    for (const report of group.reports) {
      this.homes.set(report.id, group);
      this.neighbourhood.add(report);
    }
  }

  /** Forgets the other stories. */
  retain(isWanted: (group: Group) => boolean): void {
    const kept = [...this.groups.values()].filter(isWanted);
    if (kept.length === this.groups.size && this.size === this.homes.size) return;
    this.neighbourhood = new Neighbourhood();
    this.groups.clear();
    this.homes.clear();
    for (const group of kept) this.restore(group);
  }

  /** Places reports that are new or were read again, and lets those go that were deleted. */
  place(read: Report[], deleted: number[] = []): Changes {
    const removed = deleted.filter((id) => this.homes.has(id));
    const disturbed = this.takeOut(new Set([...removed, ...read.map(({ id }) => id)]));
    for (const id of removed) {
      this.groupOf(id)?.settled.delete(id);
      this.homes.delete(id);
    }
    const unplaced = new Set<Report>();
    for (const report of read) {
      this.neighbourhood.add(report);
      const home = this.groupOf(report.id);
      if (home?.settled.has(report.id)) home.reports.push(report);
      else unplaced.add(report);
    }
    for (const { reports } of disturbed) reports.sort(byTime);

    this.allowance.earn(read.length);
    const redrawing = new Redrawing(
      this.neighbourhood,
      (report) => (unplaced.has(report) ? undefined : this.groupOf(report.id)),
      this.judge,
      this.allowance,
    );
    const seeds = [...unplaced, ...[...disturbed].flatMap(({ reports }) => reports.slice(0, 1))];
    const drafts = redrawing.redraw(seeds);
    const sources = new Set([...disturbed, ...redrawing.sources]);
    const { homes, heirs } = successionOf(sources, drafts, (id) => this.groupOf(id));

    const changes: Changes = {
      read,
      removed,
      placements: [],
      groups: [],
      retired: new Map(),
      lastGroupId: 0,
    };
    const isRead = new Set(read);
    for (const draft of drafts) {
      const home = homes.get(draft) ?? this.found();
      homes.set(draft, home);
      const placements = this.placementsOf(draft, home, isRead, heirs, redrawing.scores);
      const isChanged =
        disturbed.has(home) ||
        placements.length > 0 ||
        home.reports.length !== draft.reports.length;
      home.reports = draft.reports;
      for (const placement of placements) changes.placements.push(placement);
      if (isChanged) changes.groups.push(home);
    }
    for (const [group, heir] of heirs) {
      const successor = heir && homes.get(heir);
      if (successor === group) continue;
      changes.retired.set(group.id, successor?.id);
      this.groups.delete(group.id);
    }
    return { ...changes, lastGroupId: this.lastGroupId };
  }

  private found(): Group {
    const group: Group = { id: ++this.lastGroupId, reports: [], settled: new Set() };
    this.groups.set(group.id, group);
    return group;
  }

  /** Takes reports out of their stories, and returns those. Their homes are still remembered. */
  private takeOut(reportIds: Set<number>): Set<Group> {
    const groups = new Set([...reportIds].flatMap((id) => this.groupOf(id) ?? []));
    for (const group of groups) {
      const leaving = group.reports.filter(({ id }) => reportIds.has(id));
      for (const report of leaving) this.neighbourhood.remove(report);
      group.reports = group.reports.filter(({ id }) => !reportIds.has(id));
    }
    return groups;
  }

  /** Moves a draft's reports into their home, and says which of them that changes. */
  private placementsOf(
    draft: Draft,
    home: Group,
    read: Set<Report>,
    heirs: Map<Group, Draft | undefined>,
    scores: Map<Report, number>,
  ): Changes['placements'] {
    const placements: Changes['placements'] = [];
    for (const report of draft.reports) {
      const former = this.groupOf(report.id);
      // A report keeps its score for as long as it keeps its company.
      const isUprooted = !former || heirs.get(former) !== draft;
      const score = (isUprooted ? null : report.score) ?? scores.get(report) ?? null;
      if (former === home && score === report.score && !read.has(report)) continue;
      report.score = score;
      this.homes.set(report.id, home);
      placements.push({ articleId: report.id, storyId: home.id, score });
    }
    return placements;
  }
}
