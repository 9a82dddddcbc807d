import type { Terms } from './terms';

/** An article as the matcher sees it. */
export interface Report {
  id: number;
  time: number;
  site: string;
  title: string;
  terms: Terms;
}
