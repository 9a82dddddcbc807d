import { fold } from '../../text/fold';
import { isPlace, usualRarity, usualShare } from './background';
import { withoutCredits } from './credits';
import type { Report } from './report';
import { CHARACTER, isNumber, isSpelled, keyOf, WORD } from './terms';
import { leadOf, titleWordsOf } from './wording';

/** A word that is in fewer of all articles than this is taken for a name. */
const NAME_SHARE = 1 / 2000;

const DIGEST =
  /[早午晚日周]报[】丨|:\s]|(?:见闻|财经)早餐|要闻|汇总|一览|早知道|速览|快览|必读|联播快讯|新闻联播|\b(?:briefing|roundup|digest)\b|;.+;/;
const RISE = /涨(?![价水潮])|高开|走高|走强|新高|\b(?:rises?|rose|gains?|climbs?|jumps?|higher)\b/;
const FALL =
  /跌(?![倒落入])|[重下]挫|低开|走低|走弱|新低|\b(?:falls?|fell|drops?|slides?|slips?|lower)\b/;
/** What follows the name of a company, and of a place. */
const TRADE =
  /^(?:股份|控股|集团|科技|电子|电气|电力|药业|医药|生物|能源|证券|银行|保险|地产|重工|实业|化工|矿业|传媒|corp|inc|ltd|plc|holding)$/;
const DIVISION = /^[省市县区州镇乡村]$/;
/** What a price report is about, as in 沪锡主力合约大涨, and who speaks, as in 国资委：…. */
const QUOTED = /([^,。:;|丨!]{1,14}?)[大暴飙重上下]?(?:[涨跌挫]|[高低]开|走[高低强弱]|创?新[高低])/;
const SPEAKER = /^([^,。:]{2,10}):/;
const NOT_SUBJECT = /[\d\s.%]|日内|盘[前中后]|持续|再度/g;
const DAY_OF_MONTH = /(?<![\d.])(\d{1,2}) ?日(?![元圆])/g;
const QUANTITY = /(\d+(?:\.\d+)?) ?(%|(?![年月日])\p{sc=Han}|[a-z]+)/gu;

/** How many of a title's first characters say what it is about. */
const FIRST_CHARACTERS = 12;
/** A post may have all its text for a title. Comparing two costs the square of what is read. */
const MOST_CHARACTERS = 200;
const MOST_WORDS = 50;

export interface Fragment {
  text: string;
  rarity: number;
}

export interface TitleWord extends Fragment {
  key: number;
  isName: boolean;
  isPlace: boolean;
  /** Either half of a name such as 远山证券, however common the word. */
  namesCompany: boolean;
}

/** What a title states, as far as it takes to tell one templated event from the next. */
export interface Headline {
  /** Without numbers. */
  words: TitleWord[];
  firstCharacters: Fragment[];
  /** The characters of what is quoted, or of who speaks. */
  subject: Fragment[];
  /** The title and lead, in which to look for a name however it was cut. */
  text: string;
  /** The numbers that it gives, by their unit. */
  quantities: Map<string, number[]>;
  daysOfMonth: number[];
  /** Whether a price went up or down; 0 for neither or both. */
  direction: number;
  isQuote: boolean;
  /** A bare name is a hot list's standing topic, such as a brand, which reports no event. */
  kind: 'event' | 'digest' | 'bare name';
}

function toTitleWord(word: string, index: number, words: string[]): TitleWord {
  const key = keyOf(WORD, word);
  const place = word.length > 1 && (isPlace(key) || DIVISION.test(words[index + 1] ?? ''));
  const isCompany = TRADE.test(words[index + 1] ?? '');
  const namesCompany = isCompany || (index > 0 && TRADE.test(word));
  const isName = place || (word.length > 1 && (isCompany || usualShare(key) < NAME_SHARE));
  return { text: word, key, rarity: usualRarity(key), isName, isPlace: place, namesCompany };
}

function toFragment(character: string): Fragment {
  return { text: character, rarity: usualRarity(keyOf(CHARACTER, character)) };
}

/** A spelled word counts as one character. */
function firstCharactersOf(words: string[]): Fragment[] {
  const characters: Fragment[] = [];
  for (const word of words) {
    if (isNumber(word)) continue;
    for (const character of isSpelled(word) ? [word] : word) {
      if (characters.push(toFragment(character)) === FIRST_CHARACTERS) return characters;
    }
  }
  return characters;
}

function kindOf(title: string, wordCount: number, hasBody: boolean): Headline['kind'] {
  if (DIGEST.test(title)) return 'digest';
  return !hasBody && (wordCount === 1 || title.trim().length <= 3) ? 'bare name' : 'event';
}

function readHeadline(report: Report): Headline {
  const title = fold(withoutCredits(report.title.slice(0, MOST_CHARACTERS)));
  const words = titleWordsOf(report.wording).slice(0, MOST_WORDS);
  const quantities = new Map<string, number[]>();
  for (const [, value, unit = ''] of title.matchAll(QUANTITY)) {
    quantities.set(unit, [...(quantities.get(unit) ?? []), Number(value)]);
  }
  const [rises, falls] = [RISE.test(title), FALL.test(title)];
  const [, subject = ''] = (rises || falls ? QUOTED : SPEAKER).exec(title) ?? [];
  return {
    words: words.filter((word) => !/^\d/.test(word)).map(toTitleWord),
    firstCharacters: firstCharactersOf(words),
    subject: Array.from(subject.replaceAll(NOT_SUBJECT, ''), toFragment),
    text: `${title} ${leadOf(report.wording)}`,
    quantities,
    daysOfMonth: [...title.matchAll(DAY_OF_MONTH)].map(([, day]) => Number(day)),
    direction: Number(rises) - Number(falls),
    isQuote: rises || falls,
    kind: kindOf(title, words.length, report.hasBody),
  };
}

/** A headline takes 2 KB to keep and little time to read again, so only recent ones are kept. */
const MOST_KEPT = 4000;

let headlines = new WeakMap<Report, Headline>();
let keptCount = 0;

export function headlineOf(report: Report): Headline {
  const kept = headlines.get(report);
  if (kept) return kept;
  if (++keptCount % MOST_KEPT === 0) headlines = new WeakMap();
  const headline = readHeadline(report);
  headlines.set(report, headline);
  return headline;
}
