import { usualShare } from './background';
import { dayOf } from './days';
import { byTime, type Report } from './report';
import { CHARACTER, keyOf, termsOf, WORD } from './terms';
import { overlapOf, vectorOf } from './vector';
import { forEachWord, TITLE } from './wording';

/** A site's texts of one day are judged by this many of them, and not at all while they are fewer. */
const SAMPLE_SIZE = 8;
/** A word is boilerplate if so many of those have it outside their titles. */
const LEAST_TEXTS = 6;
/** Everyday words are in most texts by chance, and weigh little. */
const MOST_SHARE = 0.05;
/** Texts whose titles have this mean cosine share their words because they share an event. */
const ONE_EVENT = 0.2;

/** The keys of some words, in order. */
type Boilerplate = number[];

/** One site's texts of one day. */
interface Issue {
  reports: Set<Report>;
  /** Chosen by a hash of their titles, and so the same in any order of arrival. */
  sample: Report[];
  boilerplate: Boilerplate;
  /** Those that were added since the boilerplate was last worked out. */
  added: Report[];
}

const lotOf = ({ title }: Report): number => keyOf(WORD, title);

function sampleOf(reports: Iterable<Report>): Report[] {
  return Array.from(reports, (report) => ({ report, lot: lotOf(report) }))
    .sort((a, b) => a.lot - b.lot || byTime(a.report, b.report))
    .slice(0, SAMPLE_SIZE)
    .map(({ report }) => report);
}

function areOfOneEvent(sample: Report[]): boolean {
  let sum = 0;
  sample.forEach(({ vector }, index) => {
    sum += overlapOf(vector, sample.at(index - 1)?.vector ?? vector).cosines[CHARACTER];
  });
  return sum / sample.length >= ONE_EVENT;
}

function boilerplateOf(sample: Report[]): Boilerplate {
  if (sample.length < SAMPLE_SIZE || areOfOneEvent(sample)) return [];
  const counts = new Map<number, number>();
  for (const { wording } of sample) {
    const keys = new Set<number>();
    forEachWord(wording, (passage, start, end) => {
      if (passage !== TITLE) keys.add(keyOf(WORD, wording, start, end));
    });
    for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const common = [...counts].filter(
    ([key, count]) => count >= LEAST_TEXTS && usualShare(key) < MOST_SHARE,
  );
  return common.map(([key]) => key).sort((a, b) => a - b);
}

/** Finds the words that a site puts in nearly all its texts, which would make them all look alike. */
export class HouseStyles {
  private readonly issues = new Map<string, Issue>();
  private readonly touched = new Set<Issue>();

  add(report: Report): void {
    if (!report.hasBody) return;
    const issue = this.issueOf(report);
    issue.reports.add(report);
    issue.added.push(report);
    this.touched.add(issue);
  }

  remove(report: Report): void {
    if (!report.hasBody) return;
    const issue = this.issueOf(report);
    issue.reports.delete(report);
    if (!issue.sample.includes(report)) return;
    issue.added = [...issue.reports];
    issue.sample = [];
    this.touched.add(issue);
  }

  /** Weighs reports again without their site's boilerplate, and returns those that it did. */
  reweigh(): Report[] {
    const reweighed = [...this.touched].flatMap((issue) => {
      const { added, sample: former } = issue;
      issue.added = [];
      issue.sample = sampleOf([...former, ...added]);
      const isSameSample = issue.sample.every((report, index) => report === former[index]);
      if (!isSameSample) issue.boilerplate = boilerplateOf(issue.sample);

      const style = issue.boilerplate.join();
      const stale = [...(isSameSample ? added : issue.reports)].filter(
        (one) => one.style !== style,
      );
      const ignored = new Set(issue.boilerplate);
      for (const report of stale) {
        report.vector = vectorOf(termsOf(report.wording, ignored));
        report.style = style;
      }
      return stale;
    });
    this.touched.clear();
    return reweighed;
  }

  private issueOf({ site, time }: Report): Issue {
    const name = `${dayOf(time)} ${site}`;
    const issue = this.issues.get(name) ?? {
      reports: new Set(),
      sample: [],
      boilerplate: [],
      added: [],
    };
    this.issues.set(name, issue);
    return issue;
  }
}
