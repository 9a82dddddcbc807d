import { Grouping } from '../../../server/src/stories/matching/grouping';
import {
  chanceOf,
  formOf,
  judgeBy,
  THRESHOLD,
  type Judge,
  type Signals,
  type Weights,
} from '../../../server/src/stories/matching/model';
import { compare } from '../../../server/src/stories/matching/pairs';
import { byTime, type Report } from '../../../server/src/stories/matching/report';
import { randomNumbers, reportOf, type LabelledArticle } from './data';
import { fitLogistic, type Example } from './logistic';
import type { Outcome } from './score';
import { inventTwins } from './twins';

const FOLDS = 3;
/** How hard the shared weights are pulled towards zero, and each form's towards the shared ones. */
const SHARED_PULL = 0.3;
const FORM_PULL = 0.3;
/** The matcher that gathers lessons joins sets from this chance on, so that it meets bad unions too. */
const RASHNESS = 0.04;

/** A labelled stream. A report's id is its place in `events` and `folds`. */
export interface Course {
  reports: Report[];
  events: string[];
  /** All reports of an event are in one fold. */
  folds: number[];
  /** How much its lessons count. */
  weight: number;
}

/** One question, and the share of its pairs of reports that are one event. */
interface Lesson {
  signals: Signals;
  label: number;
  weight: number;
  /** The fold of its first report. */
  fold: number;
}

type PairLesson = Lesson & { form: number };

export function courseOf(articles: LabelledArticle[], weight: number): Course {
  const events = articles.map(({ event }) => event);
  const distinct = [...new Set(events)];
  const folds = events.map((event) => distinct.indexOf(event) % FOLDS);
  return { reports: articles.map(reportOf), events, folds, weight };
}

/** What the labelled files lack: headlines among full texts, and enough near-twins. */
export function extraCourses(fullTexts: LabelledArticle[]): Course[] {
  const random = randomNumbers(1);
  const halve = (articles: LabelledArticle[]): LabelledArticle[] =>
    articles.map((article) => (random() < 0.5 ? { ...article, body: '' } : article));
  const twins = [true, false].map((hasBodies) => inventTwins(fullTexts[0]?.time ?? 0, hasBodies));
  return [halve(fullTexts), ...twins, halve(twins[0] ?? [])].map((articles) =>
    courseOf(articles, 0.5),
  );
}

/** Groups a course's reports as they come in these batches, or else all at once. */
export function replay(course: Course, judge: Judge, batches = [course.reports]): Outcome[] {
  const grouping = new Grouping(0, judge);
  for (const batch of batches) grouping.place(batch);
  return course.events.map((event, id) => ({ event, story: grouping.groupOf(id)?.id ?? 0 }));
}

/** Every pair that the model would be asked about. Twins are kept apart without it. */
function pairLessons({ reports, events, folds, weight }: Course): PairLesson[] {
  const sizes = events.map((event) => events.filter((other) => other === event).length);
  const inOrder = reports.toSorted(byTime);
  return inOrder.flatMap((b, index) =>
    inOrder.slice(0, index).flatMap((a) => {
      const signals = compare(a, b)?.signals;
      if (!signals || signals.twins) return [];
      return {
        signals,
        form: formOf(a, b),
        label: Number(events[a.id] === events[b.id]),
        // Most pairs are of a few large events, which must not drown out the rest.
        weight: weight / ((sizes[a.id] ?? 1) * (sizes[b.id] ?? 1)) ** 0.25,
        fold: folds[a.id] ?? 0,
      };
    }),
  );
}

/** The unions that a rash matcher makes, which goes by the mean chance of their pairs. */
function unionLessons(course: Course, pair: Judge['pair']): Lesson[] {
  const { events, folds } = course;
  const lessons: Lesson[] = [];
  replay(course, {
    pair,
    union(signals, a, b) {
      const chance = chanceOf(signals.meanChance ?? 0) * (a.length * b.length) ** 0.15;
      return THRESHOLD + chance - RASHNESS;
    },
    onUnion(signals, a, b) {
      const pairs = a.flatMap((x) => b.map((y) => events[x.id] === events[y.id]));
      const label = pairs.filter(Boolean).length / pairs.length;
      // A mistake between large stories costs more.
      const weight = course.weight * pairs.length ** 0.3;
      lessons.push({ signals, label, weight, fold: folds[a[0]?.id ?? 0] ?? 0 });
    },
  });
  return lessons;
}

const namesIn = (lessons: Lesson[]): string[] => Object.keys(lessons[0]?.signals ?? {});

function fit(lessons: Lesson[], names: string[], prior: number[], pull: number): number[] {
  const examples = lessons.map(({ signals, label, weight }): Example => ({
    inputs: names.map((name) => signals[name] ?? 0),
    label,
    weight,
  }));
  return fitLogistic(examples, prior, pull).map((weight) => Number(weight.toFixed(2)));
}

const fitAfresh = (lessons: Lesson[], names: string[]): number[] =>
  fit(
    lessons,
    names,
    names.map(() => 0),
    SHARED_PULL,
  );

/** Fits one set of weights to all pairs, and then each form's own, held close to those. */
function fitPairs(lessons: PairLesson[]): Weights['pair'] {
  const names = namesIn(lessons);
  const shared = fitAfresh(lessons, names);
  const byForm = [0, 1, 2].map((form) =>
    fit(
      lessons.filter((lesson) => lesson.form === form),
      names,
      shared,
      FORM_PULL,
    ),
  );
  return Object.fromEntries(
    names.map((name, index) => [name, byForm.map((weights) => weights[index] ?? 0)]),
  );
}

function fitUnions(lessons: Lesson[]): Weights['union'] {
  const names = namesIn(lessons);
  const weights = fitAfresh(lessons, names);
  return Object.fromEntries(names.map((name, index) => [name, weights[index] ?? 0]));
}

/** Asks the judge of the first report's fold. */
function byFold({ folds }: Course, judges: Judge[]): Judge {
  const judgeOf = (report?: Report): Judge | undefined => judges[folds[report?.id ?? 0] ?? 0];
  return {
    pair: (signals, a, b) => judgeOf(a)?.pair(signals, a, b) ?? 0,
    union: (signals, a, b) => judgeOf(a[0])?.union(signals, a, b) ?? 0,
  };
}

export interface Training {
  weights: Weights;
  /** Scores a course's reports by weights that were fitted without their fold. */
  heldOutJudge: (course: Course) => Judge;
}

export function train(courses: Course[]): Training {
  const withoutEachFold = <Item extends Lesson>(lessons: Item[]): Item[][] =>
    Array.from({ length: FOLDS }, (_, fold) => lessons.filter((lesson) => lesson.fold !== fold));

  const pairs = courses.flatMap(pairLessons);
  const pairWeights = withoutEachFold(pairs).map(fitPairs);
  // Unions are learnt from pairs that are scored as unseen ones will be.
  const pairJudges = pairWeights.map((pair) => judgeBy({ pair, union: {} }));
  const unions = courses.flatMap((course) => unionLessons(course, byFold(course, pairJudges).pair));
  const judges = withoutEachFold(unions).map((lessons, fold) =>
    judgeBy({ pair: pairWeights[fold] ?? {}, union: fitUnions(lessons) }),
  );
  return {
    weights: { pair: fitPairs(pairs), union: fitUnions(unions) },
    heldOutJudge: (course) => byFold(course, judges),
  };
}
