import { HOUR } from '@newsvane/shared/values/time';
import { dayOf, startOf } from './days';
import { headlineOf, type Fragment, type Headline, type TitleWord } from './headline';
import type { Signals } from './model';
import type { Report } from './report';
import { weightOf } from './vector';

/** A title names its subject within this many words. */
const SUBJECT_WORDS = 3;
/** Numbers this close are taken for one, rounded differently. */
const ROUNDING = 0.03;
/** Prices that are reported this far apart belong to different sessions. */
const NEXT_SESSION = 18 * HOUR;

/** A report's title, read against the other report. */
interface Side {
  report: Report;
  headline: Headline;
  /** Its subject has a name that the other report never mentions. */
  hasOwnName: boolean;
  hasOwnPlace: boolean;
  hasOwnCompany: boolean;
  /** The first word after its own subject that the other report has. */
  resumesAt: number | undefined;
  /** How rare and how early its most striking unshared word is, from 0 to 1. */
  novelty: number;
  /** How rare its rarest shared word is, from 0 to 1. */
  rarestShared: number;
  /** The other report has the words that it begins with, and none of the two or more after those. */
  sharesOnlyStart: boolean;
  /** How much of it the other report has, with its first words counting most, from 0 to 1. */
  echo: number;
  /** The same for its first characters, which find short forms. */
  firstEcho: number;
  /** How rare the rarest unshared character is in what it quotes or who speaks in it. */
  strangeness: number;
}

/** The share of the fragments that are shared, by rarity, each counting `decay` times the last. */
function echoOf(fragments: Fragment[], shared: boolean[], decay: number): number {
  let echoed = 0;
  let whole = 0;
  let emphasis = 1;
  fragments.forEach(({ rarity }, place) => {
    whole += rarity * emphasis;
    if (shared[place]) echoed += rarity * emphasis;
    emphasis *= decay;
  });
  return echoed / (whole || 1);
}

function sideOf(report: Report, other: Report): Side {
  const headline = headlineOf(report);
  const { words, firstCharacters, subject } = headline;
  const otherText = headlineOf(other).text;
  const isInText = ({ text }: Fragment): boolean => otherText.includes(text);
  // A place may come up in passing anywhere in a text, so it counts only in a title or lead.
  const isShared = (word: TitleWord): boolean =>
    (!word.isPlace && weightOf(other.vector, word.key) > 0) || isInText(word);
  const shared = words.map(isShared);

  // A name that follows nothing but shared words is the subject too.
  const firstOwn = shared.indexOf(false);
  const ownSubject = words.filter(
    ({ isName }, place) =>
      !shared[place] && (place < SUBJECT_WORDS || (isName && place === firstOwn)),
  );
  const resumed = ownSubject.length > 0 ? shared.indexOf(true, firstOwn) : -1;

  const beginsShared = firstOwn > 0 && firstOwn <= Math.min(SUBJECT_WORDS, words.length - 2);

  let novelty = 0;
  let rarestShared = 0;
  let emphasis = 0.1;
  words.forEach(({ rarity }, place) => {
    if (shared[place]) rarestShared = Math.max(rarestShared, rarity / 10);
    else novelty = Math.max(novelty, rarity * emphasis);
    emphasis *= 0.8;
  });
  let strangeness = 0;
  for (const character of subject) {
    if (!isInText(character)) strangeness = Math.max(strangeness, character.rarity / 6);
  }
  return {
    report,
    headline,
    hasOwnName: ownSubject.some((word) => word.isName),
    hasOwnPlace: ownSubject.some((word) => word.isPlace),
    hasOwnCompany: ownSubject.some((word) => word.namesCompany),
    resumesAt: resumed < 0 ? undefined : words[resumed]?.key,
    novelty,
    rarestShared,
    sharesOnlyStart: beginsShared && !shared.includes(true, firstOwn),
    echo: echoOf(words, shared, 0.6),
    firstEcho: echoOf(firstCharacters, firstCharacters.map(isInText), 0.75),
    strangeness,
  };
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

const isDateOnly = ({ report }: Side): boolean => report.time === startOf(dayOf(report.time));
const timeBetween = (a: Side, b: Side): number => Math.abs(a.report.time - b.report.time);

/** One pattern, filled in with another subject: two companies' results, or two earthquakes. */
function haveOtherSubjects(a: Side, b: Side): boolean {
  const goOnAlike = a.resumesAt !== undefined && a.resumesAt === b.resumesAt;
  const numbersDiffer = disagreement(a, b) > 0;
  if (a.hasOwnName && b.hasOwnName) return goOnAlike || numbersDiffer;
  if (!goOnAlike || !numbersDiffer) return false;
  // A name may differ from another only in its trade, or be made of everyday words.
  const namesDiffer = [a, b].every((side) => side.hasOwnName || side.hasOwnCompany);
  return namesDiffer || Math.max(a.echo, b.echo) < 0.5;
}

/** One pattern, filled in on another day: two market reports. */
function areOfOtherDays(a: Side, b: Side): boolean {
  const [x, y] = [a.headline, b.headline];
  if (x.daysOfMonth.length > 0 && y.daysOfMonth.length > 0) {
    return !x.daysOfMonth.some((day) => y.daysOfMonth.includes(day));
  }
  return x.isQuote && y.isQuote && timeBetween(a, b) > NEXT_SESSION && disagreement(a, b) >= 0;
}

/** One subject, filled in with other news. With no text to say more, two such headlines stay apart. */
function tellOtherNews(a: Side, b: Side): boolean {
  const isBare = ({ report, headline, sharesOnlyStart }: Side): boolean =>
    sharesOnlyStart && !report.hasBody && !headline.isQuote;
  return isBare(a) && isBare(b);
}

function beginAlike({ firstCharacters: a }: Headline, { firstCharacters: b }: Headline): boolean {
  return a[0]?.text === b[0]?.text && a[1]?.text === b[1]?.text;
}

/** The signals in how two reports' titles and times compare. */
export function contrastOf(first: Report, second: Report): Signals {
  const a = sideOf(first, second);
  const b = sideOf(second, first);
  const quotes = Number(a.headline.isQuote && b.headline.isQuote);
  const sameStart = Number(beginAlike(a.headline, b.headline));
  const strangeness = Math.min(a.strangeness, b.strangeness);
  // Two reports that are dated to the day only seem to be simultaneous.
  const dateOnly = isDateOnly(a) && isDateOnly(b);
  return {
    twins: Number(haveOtherSubjects(a, b) || areOfOtherDays(a, b) || tellOtherNews(a, b)),
    subjectsDiffer: Number(a.hasOwnName && b.hasOwnName),
    placesDiffer: Number(a.hasOwnPlace && b.hasOwnPlace),
    numbers: Number(a.headline.quantities.size > 0 && b.headline.quantities.size > 0),
    numbersAgree: Number(disagreement(a, b) < 0),
    directionsDiffer: Number(a.headline.direction * b.headline.direction < 0),
    lesserNovelty: Math.min(a.novelty, b.novelty),
    greaterNovelty: Math.max(a.novelty, b.novelty),
    rarestShared: Math.max(a.rarestShared, b.rarestShared),
    echo: Math.max(a.echo, b.echo),
    lesserFirstEcho: Math.min(a.firstEcho, b.firstEcho),
    greaterFirstEcho: Math.max(a.firstEcho, b.firstEcho),
    sameStart,
    onlySubjectShared: Number(a.sharesOnlyStart && b.sharesOnlyStart),
    speakersDiffer: (1 - quotes) * strangeness,
    quotes,
    quotesStartAlike: quotes * sameStart,
    quotesDiffer: quotes * strangeness,
    oneQuoteDiffers: quotes * Math.max(a.strangeness, b.strangeness),
    sameSite: Number(first.site === second.site),
    distance: Math.log1p(timeBetween(a, b) / HOUR) / 3,
    dateOnly: Number(dateOnly),
    datesDiffer: Number(dateOnly && timeBetween(a, b) > 0),
  };
}
