import type { Line } from './layout';
import { sizeOf } from './text';
import { findTimeMention, isPossible, type TimeMention } from './time';

const PUBLISHED_LABEL =
  /(?:[发發][布佈表稿]|刊[发登]|出版|上[线線架稿]|建立|published|posted).{0,5}$/i;
const OTHER_LABEL = /(?:更新|修改|成文|生成|截止|注册|今天是|updated|modified).{0,5}$/i;
const FIELD_LABEL =
  /(?:[时時][间間]|日期|[来來]源|作者|[编編][辑輯]|(?:[浏瀏][览覽]|[点點][击擊]|[阅閱][读讀])[量次数數]{0,2}) ?[:：]|第 ?\w{1,3} ?版/;

export interface Shown extends TimeMention {
  rank: number;
  /** Labelled as the time of publication. */
  isNamed: boolean;
}

type Wording = Pick<Line, 'text' | 'index' | 'linkShare'>;

/** A time that a line states as its business, as opposed to one in a sentence or a link. */
function timeInLine(line: Wording, now: Date): Shown | undefined {
  const mention = findTimeMention(line.text, now);
  if (!mention || !isPossible(mention.time, now)) return undefined;
  const before = line.text.slice(0, mention.index);
  const after = line.text.slice(mention.index + mention.length);
  const original = OTHER_LABEL.test(before) && timeInLine({ ...line, text: after }, now);
  if (original) return original;
  const rest = before + after;
  const isNamed = PUBLISHED_LABEL.test(before);
  const isLabelled = isNamed || FIELD_LABEL.test(rest);
  const roomForDay = before === '' && after.startsWith(' ') ? 60 : 20;
  const room = mention.hasClock || isLabelled ? 140 : roomForDay;
  const isInSentence = !isLabelled && !mention.hasClock && after !== '' && /[，、“《]/.test(rest);
  if (sizeOf(rest) * (1 - line.linkShare) > room || isInSentence) return undefined;
  if (!mention.isAbsolute && !isLabelled && (sizeOf(rest) > 24 || rest.includes('，'))) {
    return undefined;
  }
  const merits = [mention.isAbsolute, mention.hasClock || isLabelled, line.linkShare < 0.9];
  return {
    ...mention,
    isNamed,
    rank: merits.filter(Boolean).length - (OTHER_LABEL.test(before) ? 2 : 0),
  };
}

/** Puts the parts of a calendar leaf in order, where the year is not on top. */
function yearFirst(leaf: string): string {
  return leaf
    .replace(/^(\d\d?[-/.月]\d\d?日?) (\d{4})年?(?!\S)/, '$2 $1')
    .replace(/^(\d\d?) (\d{4}[-/.]\d\d?)(?!\S)/, '$2-$1');
}

/** A time drawn as a calendar leaf has its year, day and clock on lines of their own. */
function withCalendarJoined(lines: Wording[]): Wording[] {
  return lines.map((line, place) => {
    if (!/^[\d年月日/.-]{2,11}$/.test(line.text)) return line;
    const parts = lines
      .slice(place, place + 3)
      .filter(({ text, index }) => index > line.index && /^[\d年月日/.: -]+$/.test(text));
    return { ...line, text: yearFirst([line, ...parts].map(({ text }) => text).join(' ')) };
  });
}

/** The likeliest time of publication among the lines of a byline. */
export function shownIn(lines: Line[], now: Date): Shown | undefined {
  const start = lines[0]?.index ?? 0;
  const mentions = withCalendarJoined(lines).flatMap((line) => {
    const mention = timeInLine(line, now);
    return mention ? { ...mention, rank: mention.rank - (line.index < start ? 0.5 : 0) } : [];
  });
  // Each step away from the headline counts against a time, and so does standing over it.
  const ranked = mentions.map((mention, place) => ({ mention, rank: mention.rank - place * 0.6 }));
  return ranked.sort((a, b) => b.rank - a.rank)[0]?.mention;
}
