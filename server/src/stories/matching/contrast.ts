import { HOUR } from '@newsvane/shared/values/time';
import { usualRarity } from './background';
import { dayOf, startOf } from './days';
import { headlineOf, type Headline, type TitleWord } from './headline';
import type { Profile } from './profile';
import type { Report } from './report';

/** A title names its subject within this many words. */
const SUBJECT_WORDS = 3;
/** Numbers this close are taken for one, rounded differently. */
const ROUNDING = 0.03;

/** A report's title, read against the other story. */
interface Side extends Headline {
  report: Report;
  /** Its subject is a name that the other story never mentions. */
  hasOwnSubject: boolean;
  /** It opens with words of its own, and goes on with this shared word. */
  resumesAt: number | undefined;
  /** How rare and how early its most striking unshared word is. */
  novelty: number;
}

function sidesOf(own: Profile, other: Profile): Side[] {
  const texts = other.sample.map((report) => headlineOf(report).text);
  const isShared = ({ word, key }: TitleWord): boolean =>
    other.weights.has(key) || texts.some((text) => text.includes(word));

  return own.sample.map((report) => {
    const headline = headlineOf(report);
    const shared = headline.words.map(isShared);
    const firstOwn = shared.indexOf(false);
    let hasOwnSubject = false;
    let novelty = 0;
    for (const [place, { key, isName }] of headline.words.entries()) {
      if (shared[place]) continue;
      hasOwnSubject ||= isName && place < SUBJECT_WORDS;
      novelty = Math.max(novelty, (usualRarity(key) / 10) * 0.8 ** place);
    }
    const opensOwn = firstOwn >= 0 && firstOwn < SUBJECT_WORDS;
    const resumesAt = opensOwn ? headline.words[shared.indexOf(true, firstOwn)]?.key : undefined;
    return { ...headline, report, hasOwnSubject, resumesAt, novelty };
  });
}

/** 1 when the titles give different numbers in one unit, -1 when they agree, else 0. */
function numbersDiffer(a: Side, b: Side): number {
  let balance = 0;
  for (const [unit, values] of a.quantities) {
    const others = b.quantities.get(unit);
    if (!others) continue;
    const agree = values.some((x) =>
      others.some((y) => Math.abs(x - y) <= (ROUNDING * (x + y)) / 2),
    );
    balance += agree ? -1 : 1.5;
  }
  return Math.sign(balance);
}

const isSwap = (a: Side, b: Side): boolean =>
  a.resumesAt !== undefined && a.resumesAt === b.resumesAt;
const subjectsDiffer = (a: Side, b: Side): boolean => a.hasOwnSubject && b.hasOwnSubject;
const isDateOnly = ({ report }: Side): boolean => report.time === startOf(dayOf(report.time));

/** Two reports written to one pattern about different things. */
function areTwins(a: Side, b: Side): boolean {
  if (subjectsDiffer(a, b) && (isSwap(a, b) || numbersDiffer(a, b) > 0)) return true;
  if (a.daysOfMonth.length > 0 && b.daysOfMonth.length > 0) {
    return !a.daysOfMonth.some((day) => b.daysOfMonth.includes(day));
  }
  const areDaysApart = Math.abs(a.report.time - b.report.time) > 18 * HOUR;
  return a.isQuote && b.isQuote && areDaysApart && numbersDiffer(a, b) >= 0;
}

const MEASURES = {
  twins: areTwins,
  subjectsDiffer,
  swap: isSwap,
  numbersDiffer: (a, b) => numbersDiffer(a, b) > 0,
  numbersAgree: (a, b) => numbersDiffer(a, b) < 0,
  directionsDiffer: (a, b) => a.direction * b.direction < 0,
  quotes: (a, b) => a.isQuote && b.isQuote,
  lesserNovelty: (a, b) => Math.min(a.novelty, b.novelty),
  greaterNovelty: (a, b) => Math.max(a.novelty, b.novelty),
  digest: (a, b) => a.isDigest || b.isDigest,
  sameSite: (a, b) => a.report.site === b.report.site,
  distance: (a, b) => Math.log1p(Math.abs(a.report.time - b.report.time) / HOUR) / 3,
  dateOnly: (a, b) => isDateOnly(a) && isDateOnly(b),
} satisfies Record<string, (a: Side, b: Side) => number | boolean>;

export type Contrast = Record<keyof typeof MEASURES, number>;

/** What speaks against two stories being one: each measure's mean over their pairs of reports. */
export function contrastOf(a: Profile, b: Profile): Contrast {
  const first = sidesOf(a, b);
  const second = sidesOf(b, a);
  const means = Object.entries(MEASURES).map(([name, measure]) => {
    let sum = 0;
    for (const x of first) for (const y of second) sum += Number(measure(x, y));
    return [name, sum / (first.length * second.length)];
  });
  return Object.fromEntries(means) as Contrast;
}
