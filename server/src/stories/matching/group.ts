import type { Climate } from './frequencies';
import type { Report } from './report';

/** A story in memory. */
export interface Group {
  id: number;
  /** In the order of `byTime`, so that nothing depends on how they came into memory. */
  reports: Report[];
  /** The ids of the reports that an analyst has settled here. */
  settled: Set<number>;
}

export interface Sorting {
  /** The stories whose reports were sorted. */
  sources: Group[];
  /** Those reports, story by story as they should now be. */
  parts: Report[][];
  /** Of the first match that joined each report to others. */
  scores: Map<Report, number>;
}

/** Decides what becomes of a new report's story and the candidates near it. */
export type Sorter = (own: Group, candidates: Group[], climate: Climate) => Sorting;
