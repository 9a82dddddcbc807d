import { fold } from '../../text/fold';
import { isPlace, usualShare } from './background';
import { withoutCredits } from './credits';
import type { Report } from './report';
import { keyOf, WORD } from './terms';
import { decodeWording } from './wording';

/** A word that is in fewer of all articles than this is taken for a name. */
const NAME_SHARE = 1 / 2000;

const DIGEST =
  /[早午晚日周]报[】丨|:\s]|早餐|要闻|汇总|一览|早知道|速览|快览|必读|联播快讯|新闻联播|\b(?:briefing|roundup|digest)\b|;.+;/;
const RISE = /涨|高开|走高|走强|新高|\b(?:rises?|rose|gains?|climbs?|jumps?|higher)\b/;
const FALL = /跌|挫|低开|走低|走弱|新低|\b(?:falls?|fell|drops?|slides?|slips?|lower)\b/;
const DAY_OF_MONTH = /(?<![\d.])(\d{1,2}) ?日(?![元圆])/g;
const QUANTITY = /(\d+(?:\.\d+)?) ?(%|(?![年月日])\p{sc=Han}|[a-z]+)/gu;

export interface TitleWord {
  word: string;
  key: number;
  isName: boolean;
}

/** What a title states, as far as it takes to tell one templated event from the next. */
export interface Headline {
  /** Without numbers. */
  words: TitleWord[];
  /** The title and lead, in which to look for a name however it was cut. */
  text: string;
  /** The numbers that it gives, by their unit. */
  quantities: Map<string, number[]>;
  daysOfMonth: number[];
  /** Whether a price went up or down; 0 for neither or both. */
  direction: number;
  isQuote: boolean;
  isDigest: boolean;
}

function toTitleWord(word: string): TitleWord {
  const key = keyOf(WORD, word);
  return { word, key, isName: word.length > 1 && (usualShare(key) < NAME_SHARE || isPlace(key)) };
}

function readHeadline(report: Report): Headline {
  const title = fold(withoutCredits(report.title));
  const wording = decodeWording(report.wording);
  const quantities = new Map<string, number[]>();
  for (const [, value, unit = ''] of title.matchAll(QUANTITY)) {
    quantities.set(unit, [...(quantities.get(unit) ?? []), Number(value)]);
  }
  const [rises, falls] = [RISE.test(title), FALL.test(title)];
  return {
    words: wording.title.filter((word) => !/^\d/.test(word)).map(toTitleWord),
    text: `${title} ${wording.lead.join('')}`,
    quantities,
    daysOfMonth: [...title.matchAll(DAY_OF_MONTH)].map(([, day]) => Number(day)),
    direction: Number(rises) - Number(falls),
    isQuote: rises || falls,
    isDigest: DIGEST.test(title),
  };
}

const headlines = new WeakMap<Report, Headline>();

export function headlineOf(report: Report): Headline {
  const headline = headlines.get(report) ?? readHeadline(report);
  headlines.set(report, headline);
  return headline;
}
