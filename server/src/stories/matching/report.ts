import { termsOf, type Terms } from './terms';
import { decodeWording } from './wording';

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
  terms: Terms;
  hasBody: boolean;
  /** Of the first match that joined it to others. */
  score: number | null;
}

export function toReport(stored: StoredReport): Report {
  const { id, time, site, title, wording, digest, generation } = stored;
  const words = decodeWording(wording);
  const terms = termsOf(words);
  const hasBody = words.lead.length > 0;
  return { id, time, site, title, wording, digest, generation, terms, hasBody, score: null };
}

/** Ids follow the order of arrival, so they decide only between reports of one title. */
export function byTime(a: Report, b: Report): number {
  return a.time - b.time || Number(a.title > b.title) - Number(a.title < b.title) || a.id - b.id;
}

/** At most `count` of the reports, evenly spaced from the first to the last. */
export function spreadOf(reports: Report[], count: number): Report[] {
  if (reports.length <= count) return reports;
  const stride = (reports.length - 1) / (count - 1);
  return Array.from({ length: count }, (_, step) => Math.round(step * stride)).flatMap(
    (index) => reports[index] ?? [],
  );
}
