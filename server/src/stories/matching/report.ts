import { termsOf } from './terms';
import { vectorOf, type Vector } from './vector';
import { hasLead } from './wording';

/** What is stored of an article for the matcher. */
export interface StoredReport {
  id: number;
  time: number;
  site: string;
  title: string;
  /** As `encodeWording` writes it. */
  wording: string;
  digest: string;
  generation: number;
}

/** An article as the matcher sees it. */
export interface Report extends StoredReport {
  vector: Vector;
  /** Names the boilerplate that its vector leaves out. */
  style: string;
  hasBody: boolean;
  /** Of the first match that joined it to others. */
  score: number | null;
}

export function toReport(stored: StoredReport): Report {
  const { id, time, site, title, wording, digest, generation } = stored;
  const vector = vectorOf(termsOf(wording));
  const hasBody = hasLead(wording);
  return {
    id,
    time,
    site,
    title,
    wording,
    digest,
    generation,
    vector,
    style: '',
    hasBody,
    score: null,
  };
}

const compare = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** Ids follow the order of arrival, so they decide only between reports that are alike in all else. */
export function byTime(a: Report, b: Report): number {
  return a.time - b.time || compare(a.wording, b.wording) || compare(a.site, b.site) || a.id - b.id;
}

/** At most `count` of the reports, evenly spaced from the first to the last. */
export function spreadOf(reports: Report[], count: number): Report[] {
  if (reports.length <= count) return reports;
  const stride = (reports.length - 1) / (count - 1);
  return Array.from({ length: count }, (_, step) => Math.round(step * stride)).flatMap(
    (index) => reports[index] ?? [],
  );
}
