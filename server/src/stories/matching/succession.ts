import { groupBy } from '@newsvane/shared/values/collections';
import type { Draft, Group } from './group';
import type { Report } from './report';

/** The draft that has the most of a story's reports, and which those are. */
export interface Heir {
  draft: Draft;
  inherited: Report[];
}

export interface Succession {
  /** The story that each draft goes on as. The others are new. */
  homes: Map<Draft, Group>;
  /** A story has none if none of its reports is left. */
  heirs: Map<Group, Heir>;
}

function claimOf(group: Group, { draft, inherited }: Heir): number {
  return draft.anchor === group.id ? Infinity : inherited.length;
}

/** Hands the ids of stories on to the drafts that replace them: each follows most of its reports. */
export function successionOf(
  drafts: Draft[],
  formerGroupOf: (reportId: number) => Group | undefined,
): Succession {
  const heirs = new Map<Group, Heir>();
  for (const draft of drafts) {
    for (const [group, inherited] of groupBy(draft.reports, ({ id }) => formerGroupOf(id))) {
      if (!group) continue;
      const heir = { draft, inherited };
      const rival = heirs.get(group);
      if (!rival || claimOf(group, heir) > claimOf(group, rival)) heirs.set(group, heir);
    }
  }

  // When stories become one, the id is that of the corrected, else the larger, else the older.
  const bySeniority = [...heirs].sort(
    ([a, x], [b, y]) => claimOf(b, y) - claimOf(a, x) || a.id - b.id,
  );
  const homes = new Map<Draft, Group>();
  for (const [group, { draft }] of bySeniority) if (!homes.has(draft)) homes.set(draft, group);
  return { homes, heirs };
}
