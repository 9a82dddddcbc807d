import { HOUR } from '@newsvane/shared/values/time';
import { dayOf, startOf } from './days';
import { headlineOf, type Headline, type TitleWord } from './headline';
import type { Profile } from './profile';
import type { Report } from './report';
import { weightOf } from './vector';

/** A title names its subject within this many words. */
const SUBJECT_WORDS = 3;
/** Numbers this close are taken for one, rounded differently. */
const ROUNDING = 0.03;
/** Prices that are reported this far apart belong to different sessions. */
const NEXT_SESSION = 18 * HOUR;

/** A report's title, read against the other story. */
interface Side {
  report: Report;
  headline: Headline;
  /** The words of its subject that the other story never mentions. */
  ownSubject: TitleWord[];
  /** The first word after those that the other story has. */
  resumesAt: number | undefined;
  /** How rare and how early its most striking unshared word is, from 0 to 1. */
  novelty: number;
  /** How much of it the other story has, with its first words counting most, from 0 to 1. */
  echo: number;
}

function sidesOf(own: Profile, other: Profile): Side[] {
  const texts = other.sample.map((report) => headlineOf(report).text);
  // A place may come up in passing anywhere in a text, so it counts only in a title or lead.
  const isShared = ({ word, key, isPlace }: TitleWord): boolean =>
    (!isPlace && weightOf(other.sum, key) > 0) || texts.some((text) => text.includes(word));

  return own.sample.map((report) => {
    const headline = headlineOf(report);
    const { words } = headline;
    const shared = words.map(isShared);
    let [novelty, echoed, whole] = [0, 0, 0];
    for (const [place, { rarity }] of words.entries()) {
      const weight = rarity * 0.6 ** place;
      whole += weight;
      if (shared[place]) echoed += weight;
      else novelty = Math.max(novelty, (rarity / 10) * 0.8 ** place);
    }
    // A name that follows nothing but shared words is the subject too.
    const firstOwn = shared.indexOf(false);
    const ownSubject = words.filter(
      ({ isName }, place) =>
        !shared[place] && (place < SUBJECT_WORDS || (isName && place === firstOwn)),
    );
    const resumed = ownSubject.length > 0 ? shared.indexOf(true, firstOwn) : -1;
    const resumesAt = words[resumed]?.key;
    return { report, headline, ownSubject, resumesAt, novelty, echo: echoed / (whole || 1) };
  });
}

/** Positive when the titles give different numbers in the same units, negative when they agree. */
function disagreement(a: Side, b: Side): number {
  let balance = 0;
  for (const [unit, values] of a.headline.quantities) {
    const others = b.headline.quantities.get(unit);
    if (!others) continue;
    const agree = values.some((x) =>
      others.some((y) => Math.abs(x - y) <= ROUNDING * Math.max(x, y)),
    );
    balance += agree ? -1 : 1.5;
  }
  return balance;
}

const namesOwnSubject = ({ ownSubject }: Side): boolean => ownSubject.some((word) => word.isName);
const namesOwnPlace = ({ ownSubject }: Side): boolean => ownSubject.some((word) => word.isPlace);
const isDateOnly = ({ report }: Side): boolean => report.time === startOf(dayOf(report.time));
const timeBetween = (a: Side, b: Side): number => Math.abs(a.report.time - b.report.time);

/** One pattern, filled in with another subject: two companies' results, or two earthquakes. */
function haveOtherSubjects(a: Side, b: Side): boolean {
  const goOnAlike = a.resumesAt !== undefined && a.resumesAt === b.resumesAt;
  const numbersDiffer = disagreement(a, b) > 0;
  if (namesOwnSubject(a) && namesOwnSubject(b)) return goOnAlike || numbersDiffer;
  // A name may be made of everyday words.
  return goOnAlike && numbersDiffer && Math.max(a.echo, b.echo) < 0.5;
}

/** One pattern, filled in on another day: two market reports. */
function areOfOtherDays(a: Side, b: Side): boolean {
  const [x, y] = [a.headline, b.headline];
  if (x.daysOfMonth.length > 0 && y.daysOfMonth.length > 0) {
    return !x.daysOfMonth.some((day) => y.daysOfMonth.includes(day));
  }
  return x.isQuote && y.isQuote && timeBetween(a, b) > NEXT_SESSION && disagreement(a, b) >= 0;
}

const MEASURES = {
  twins: (a, b) => haveOtherSubjects(a, b) || areOfOtherDays(a, b),
  subjectsDiffer: (a, b) => namesOwnSubject(a) && namesOwnSubject(b),
  placesDiffer: (a, b) => namesOwnPlace(a) && namesOwnPlace(b),
  numbers: (a, b) => a.headline.quantities.size > 0 && b.headline.quantities.size > 0,
  numbersAgree: (a, b) => disagreement(a, b) < 0,
  directionsDiffer: (a, b) => a.headline.direction * b.headline.direction < 0,
  lesserNovelty: (a, b) => Math.min(a.novelty, b.novelty),
  greaterNovelty: (a, b) => Math.max(a.novelty, b.novelty),
  echo: (a, b) => Math.max(a.echo, b.echo),
  sameSite: (a, b) => a.report.site === b.report.site,
  distance: (a, b) => Math.log1p(timeBetween(a, b) / HOUR) / 3,
  // Two reports that are dated to the day only seem to be simultaneous.
  dateOnly: (a, b) => isDateOnly(a) && isDateOnly(b),
  datesDiffer: (a, b) => isDateOnly(a) && isDateOnly(b) && timeBetween(a, b) > 0,
} satisfies Record<string, (a: Side, b: Side) => number | boolean>;

const NAMED_MEASURES = Object.entries(MEASURES);

export type Contrast = Record<keyof typeof MEASURES, number>;

/** How two stories' titles and times compare: each measure's mean over their pairs of reports. */
export function contrastOf(a: Profile, b: Profile): Contrast {
  const first = sidesOf(a, b);
  const second = sidesOf(b, a);
  const means: Record<string, number> = {};
  for (const [name, measure] of NAMED_MEASURES) {
    let sum = 0;
    for (const x of first) for (const y of second) sum += Number(measure(x, y));
    means[name] = sum / (first.length * second.length);
  }
  return means as Contrast;
}
