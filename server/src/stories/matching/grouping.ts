import { Allowance } from './allowance';
import type { Changes, Draft, Group } from './group';
import { HouseStyles } from './house-style';
import { trainedJudge, type Judge } from './model';
import { Neighbourhood } from './neighbourhood';
import { Redrawing } from './redrawing';
import { byTime, type Report } from './report';
import { successionOf, type Succession } from './succession';
import { representativeOf } from './summary';

/** Keeps reports sorted into stories. It knows only the stories that it was given. */
export class Grouping {
  private neighbourhood = new Neighbourhood();
  private styles = new HouseStyles();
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

  /** Takes in stored stories as they are. */
  restore(groups: Group[]): void {
    for (const group of groups) {
      this.groups.set(group.id, group);
      for (const { id } of group.reports) this.homes.set(id, group);
    }
    this.index(groups.flatMap(({ reports }) => reports));
  }

  /** Forgets the other stories. */
  retain(isWanted: (group: Group) => boolean): void {
    const kept = [...this.groups.values()].filter(isWanted);
    if (kept.length === this.groups.size && this.size === this.homes.size) return;
    this.neighbourhood = new Neighbourhood();
    this.styles = new HouseStyles();
    this.groups.clear();
    this.homes.clear();
    this.restore(kept);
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
      const home = this.groupOf(report.id);
      if (home?.settled.has(report.id)) home.reports.push(report);
      else unplaced.add(report);
    }
    for (const { reports } of disturbed) reports.sort(byTime);
    const reweighed = this.index(read);

    this.allowance.earn(read.length);
    const redrawing = new Redrawing(
      this.neighbourhood,
      (report) => (unplaced.has(report) ? undefined : this.groupOf(report.id)),
      this.judge,
      this.allowance,
    );
    const leftBehind = [...disturbed].flatMap(({ reports }) => reports.slice(0, 1));
    const drafts = redrawing.redraw([...unplaced, ...reweighed, ...leftBehind]);
    const changes = this.adopt(drafts, redrawing, disturbed, new Set(read));
    return { read, removed, ...changes, lastGroupId: this.lastGroupId };
  }

  /** Also returns the earlier reports that weigh differently for these. */
  private index(reports: Report[]): Report[] {
    for (const report of reports) this.styles.add(report);
    const earlier = this.styles.reweigh().filter((report) => this.neighbourhood.remove(report));
    for (const report of [...earlier, ...reports]) this.neighbourhood.add(report);
    return earlier;
  }

  /** Makes the drafts the stories. */
  private adopt(
    drafts: Draft[],
    { sources, scores }: Redrawing,
    disturbed: Set<Group>,
    read: Set<Report>,
  ): Pick<Changes, 'placements' | 'groups' | 'retired'> {
    const { homes, heirs } = successionOf(drafts, (id) => this.groupOf(id));
    const placements: Changes['placements'] = [];
    const groups: Group[] = [];
    for (const draft of drafts) {
      const home = homes.get(draft) ?? this.found();
      homes.set(draft, home);
      let isChanged = disturbed.has(home) || home.reports.length !== draft.reports.length;
      home.reports = draft.reports;
      for (const report of draft.reports) {
        const former = this.groupOf(report.id);
        // A report keeps its score for as long as it keeps its company.
        const hasCompany = former && heirs.get(former)?.draft === draft && draft.reports.length > 1;
        const score = (hasCompany ? report.score : null) ?? scores.get(report) ?? null;
        if (former === home && score === report.score && !read.has(report)) continue;
        report.score = score;
        this.homes.set(report.id, home);
        placements.push({ articleId: report.id, storyId: home.id, score });
        isChanged = true;
      }
      if (isChanged) groups.push(home);
    }
    const retired = this.retire(new Set([...disturbed, ...sources]), { homes, heirs });
    return { placements, groups, retired };
  }

  /** Drops those of these stories that no draft goes on as. */
  private retire(groups: Set<Group>, { homes, heirs }: Succession): Changes['retired'] {
    const retired: Changes['retired'] = new Map();
    for (const group of groups) {
      const heir = heirs.get(group);
      const home = heir && homes.get(heir.draft);
      if (home === group) continue;
      const successor = home && {
        storyId: home.id,
        articleId: representativeOf(heir.inherited).id,
      };
      retired.set(group.id, successor);
      this.groups.delete(group.id);
    }
    return retired;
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
      for (const report of leaving) {
        this.neighbourhood.remove(report);
        this.styles.remove(report);
      }
      group.reports = group.reports.filter(({ id }) => !reportIds.has(id));
    }
    return groups;
  }
}
