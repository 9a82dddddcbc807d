import type { Sorter } from '../../../server/src/stories/matching/group';
import { Grouping } from '../../../server/src/stories/matching/grouping';
import type { Evidence } from '../../../server/src/stories/matching/likeness';
import { scoreOf, type Weights } from '../../../server/src/stories/matching/model';
import type { Report } from '../../../server/src/stories/matching/report';
import type { Judge } from '../../../server/src/stories/matching/sorting';
import { randomNumbers, reportOf, shuffled, type LabelledArticle } from './data';
import { fitLogistic } from './logistic';
import { onePassSorter } from './one-pass';
import type { Outcome } from './score';
import { inventTwins } from './twins';

const FOLDS = 3;
/** How hard the shared weights are pulled towards zero, and each form's towards the shared ones. */
const SHARED_PULL = 0.3;
const FORM_PULL = 1;

/** A labelled stream. A report's id is its place in `events` and `folds`. */
export interface Course {
  reports: Report[];
  events: string[];
  /** All reports of an event are in one fold. */
  folds: number[];
  /** How much its lessons count. */
  weight: number;
}

/** One decision that the matcher faced, and the share of its pairs of reports that are one event. */
export interface Lesson {
  evidence: Evidence;
  label: number;
  weight: number;
  /** The fold of the report whose arrival raised it. */
  fold: number;
}

export function courseOf(articles: LabelledArticle[], weight: number): Course {
  const events = articles.map(({ event }) => event);
  const distinct = [...new Set(events)];
  const folds = events.map((event) => distinct.indexOf(event) % FOLDS);
  return { reports: articles.map(reportOf), events, folds, weight };
}

/** What the labelled files lack: headlines among full texts, and enough near-twins. */
export function extraCourses(fullTexts: LabelledArticle[]): Course[] {
  const random = randomNumbers(1);
  const mixed = fullTexts.map((article) => (random() < 0.5 ? { ...article, body: '' } : article));
  const twins = [true, false].map((hasBodies) => inventTwins(fullTexts[0]?.time ?? 0, hasBodies));
  return [mixed, ...twins].map((articles) => courseOf(articles, 0.5));
}

export function replay({ reports, events }: Course, sorter: Sorter, seed?: number): Outcome[] {
  const grouping = new Grouping(0, sorter);
  for (const report of seed ? shuffled(reports, seed) : reports) grouping.place([report]);
  return events.map((event, id) => ({ event, story: grouping.groupOf(id)?.id ?? 0 }));
}

/** Replays a course and notes each decision. Without weights, the labels decide. */
function attend(course: Course, weights?: Weights, seed?: number): Lesson[] {
  const { events, folds } = course;
  const lessons: Lesson[] = [];
  const sorter = onePassSorter((evidence, a, b, arrival) => {
    const pairs = a.flatMap((x) => b.map((y) => events[x.id] === events[y.id]));
    const label = pairs.filter(Boolean).length / pairs.length;
    // A mistake between large stories costs more.
    const weight = course.weight * pairs.length ** 0.3;
    lessons.push({ evidence, label, weight, fold: folds[arrival.id] ?? 0 });
    return weights ? scoreOf(evidence, weights) : label;
  });
  replay(course, sorter, seed);
  return lessons;
}

/** The decisions of a perfect matcher, and those that a real one's own mistakes lead it to. */
export function gatherLessons(courses: Course[]): Lesson[] {
  const ideal = courses.flatMap((course) => attend(course));
  const weights = fit(ideal);
  const real = [11, 12].flatMap((seed) =>
    courses.flatMap((course) => attend(course, weights, seed)),
  );
  return [...ideal, ...real.map((lesson) => ({ ...lesson, weight: lesson.weight / 2 }))];
}

/** Fits one set of weights to all lessons, and then each form's own, held close to those. */
export function fit(lessons: Lesson[]): Weights {
  const names = Object.keys(lessons[0]?.evidence.signals ?? {});
  const examples = lessons.map(({ evidence: { signals, forms }, label, weight }) => ({
    inputs: names.map((name) => signals[name] ?? 0),
    forms,
    label,
    weight,
  }));
  const zeros = names.map(() => 0);
  const shared = fitLogistic(examples, zeros, SHARED_PULL);
  const byForm = [0, 1, 2].map((form) => {
    const own = examples
      .map((example) => ({ ...example, weight: example.weight * (example.forms[form] ?? 0) }))
      .filter(({ weight }) => weight > 0);
    return fitLogistic(own, shared, FORM_PULL);
  });
  const rounded = (weight = 0): number => Number(weight.toFixed(2));
  return Object.fromEntries(
    names.map((name, index) => [name, byForm.map((weights) => rounded(weights[index]))]),
  );
}

/** A judge for any course that scores reports by weights fitted without the first one's fold. */
export function heldOutJudge(lessons: Lesson[]): (course: Course) => Judge {
  const weights = Array.from({ length: FOLDS }, (_, fold) =>
    fit(lessons.filter((lesson) => lesson.fold !== fold)),
  );
  return ({ folds }) =>
    (evidence, [first]) =>
      scoreOf(evidence, weights[folds[first?.id ?? 0] ?? 0]);
}
