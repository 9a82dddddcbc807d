import type { Draft, Group } from './group';

export interface Succession {
  /** The story that each draft goes on as. The others are new. */
  homes: Map<Draft, Group>;
  /** The draft that has the most of each story's reports, if any of them is left. */
  heirs: Map<Group, Draft>;
}

/** Hands the ids of stories on to the drafts that replace them: each follows most of its reports. */
export function successionOf(
  drafts: Draft[],
  formerGroupOf: (reportId: number) => Group | undefined,
): Succession {
  const claims = new Map<Group, { draft: Draft; share: number }>();
  for (const draft of drafts) {
    const shares = new Map<Group, number>();
    for (const { id } of draft.reports) {
      const group = formerGroupOf(id);
      if (group) shares.set(group, (shares.get(group) ?? 0) + 1);
    }
    for (const [group, count] of shares) {
      const share = draft.anchor === group.id ? Infinity : count;
      if (share > (claims.get(group)?.share ?? 0)) claims.set(group, { draft, share });
    }
  }

  // When stories become one, the id is that of the corrected, else the larger, else the older.
  const bySeniority = [...claims].sort(([a, x], [b, y]) => y.share - x.share || a.id - b.id);
  const homes = new Map<Draft, Group>();
  for (const [group, { draft }] of bySeniority) if (!homes.has(draft)) homes.set(draft, group);
  const heirs = new Map(bySeniority.map(([group, { draft }]) => [group, draft]));
  return { homes, heirs };
}
