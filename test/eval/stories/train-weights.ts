import { Grouping, type Group, type Judge } from '../../../server/src/stories/matching/grouping';
import type { Evidence } from '../../../server/src/stories/matching/likeness';
import { scoreOf, type Weights } from '../../../server/src/stories/matching/model';
import type { Report } from '../../../server/src/stories/matching/report';
import { randomNumbers, reportOf, shuffled, type LabelledArticle } from './data';
import { fitLogistic } from './logistic';
import type { Outcome } from './score';
import { inventTwins } from './twins';

export const OPT = {
  shared: 0.3,
  form: 3,
  rounds: 1,
  size: 0.3,
  oracle: 1,
  twins: 0.5,
  drop: [] as string[],
};

/** A labelled stream. A report's id is its place in `events` and `folds`. */
export interface Course {
  reports: Report[];
  events: string[];
  /** 0 or 1: weights that were fitted on one fold are tried on the other. */
  folds: number[];
  /** How much its examples count. */
  weight: number;
}

/** One decision that the matcher faced, and the share of its pairs of reports that are one event. */
export interface Lesson {
  evidence: Evidence;
  label: number;
  weight: number;
  fold: number;
}

/** The earlier and the later half of a stream are its folds. */
export function courseOf(articles: LabelledArticle[], weight: number): Course {
  const middle = articles[Math.floor(articles.length / 2)]?.time ?? 0;
  return {
    reports: articles.map(reportOf),
    events: articles.map(({ event }) => event),
    folds: articles.map(({ time }) => Number(time >= middle)),
    weight,
  };
}

/** What the labelled files lack: headlines among full texts, and enough near-twins. */
export function extraCourses(fullTexts: LabelledArticle[]): Course[] {
  const random = randomNumbers(1);
  const mixed = fullTexts.map((article) => (random() < 0.5 ? { ...article, body: '' } : article));
  const start = fullTexts[0]?.time ?? 0;
  const twins = [true, false].map((hasBodies) => inventTwins(start, hasBodies));
  return [courseOf(mixed, 0.5), ...twins.map((articles) => courseOf(articles, OPT.twins))];
}

export function replay({ reports, events }: Course, judge: Judge, seed?: number): Outcome[] {
  const grouping = new Grouping(0, judge);
  for (const report of seed ? shuffled(reports, seed) : reports) grouping.place([report]);
  return events.map((event, id) => ({ event, story: grouping.groupOf(id)?.id ?? 0 }));
}

/** Replays a course and notes each decision. Without weights, the labels decide. */
export function attend(course: Course, weights: Weights | undefined, seed?: number): Lesson[] {
  const { events, folds } = course;
  const truth = (a: Group, b: Group): number => {
    const pairs = a.reports.flatMap((x) => b.reports.map((y) => events[x.id] === events[y.id]));
    return pairs.filter(Boolean).length / pairs.length;
  };
  const lessons: Lesson[] = [];
  const judge: Judge = (evidence, a, b, arrival) => {
    const label = truth(a, b);
    const weight = course.weight * (a.reports.length * b.reports.length) ** OPT.size;
    lessons.push({ evidence, label, weight, fold: folds[arrival.id] ?? 0 });
    return weights ? scoreOf(evidence, weights) : label;
  };
  replay(course, judge, seed);
  return lessons;
}

/** Fits one set of weights to all lessons, and then each form's own, held close to those. */
export function fit(lessons: Lesson[]): Weights {
  const names = Object.keys(lessons[0]?.evidence.signals ?? {}).filter(
    (n) => !OPT.drop.includes(n),
  );
  const examples = lessons.map((lesson) => ({
    ...lesson,
    inputs: names.map((name) => lesson.evidence.signals[name] ?? 0),
  }));
  const shared = fitLogistic(
    examples,
    names.map(() => 0),
    OPT.shared,
  );
  const byForm = [0, 1, 2].map((form) => {
    const own = examples
      .map((example) => ({
        ...example,
        weight: example.weight * (example.evidence.forms[form] ?? 0),
      }))
      .filter(({ weight }) => weight > 0);
    return fitLogistic(own, shared, OPT.form);
  });
  const rounded = (weight = 0): number => Number(weight.toFixed(2));
  return Object.fromEntries(
    names.map((name, index) => [name, byForm.map((weights) => rounded(weights[index]))]),
  );
}
