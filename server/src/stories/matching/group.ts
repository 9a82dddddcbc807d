import type { Report } from './report';

/** A story in memory. */
export interface Group {
  id: number;
  /** In the order of `byTime`, so that nothing depends on how they came into memory. */
  reports: Report[];
  /** The ids of the reports that an analyst has settled here. */
  settled: Set<number>;
}

/** A story as it is being redrawn, before it has an id. */
export interface Draft {
  reports: Report[];
  /** The id of the corrected story that it goes on from. Two of those never join. */
  anchor: number | undefined;
}

/** Where the reports of a story that is gone have gone, and the most typical of them. */
export interface Successor {
  storyId: number;
  articleId: number;
}

/** What a batch of reports has changed. */
export interface Changes {
  /** The reports that are new, or were read again. */
  read: Report[];
  removed: number[];
  placements: { articleId: number; storyId: number; score: number | null }[];
  groups: Group[];
  /** Each group that is gone, and the one that took its reports, if any. */
  retired: Map<number, Successor | undefined>;
  lastGroupId: number;
}
