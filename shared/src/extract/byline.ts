import type { Body } from './body';
import type { Layout, Line } from './layout';
import { isEndHeading } from './prose';

/** The short lines where a page names its time, source and author, the likeliest first. */
export interface Byline {
  /** Around the headline, down to the body. */
  above: Line[];
  /** At either end of the body, and just after it. */
  below: Line[];
  /** Further out, where only a clock or a label marks the time as the article's. */
  around: Line[];
}

/** Many a masthead shows the day on which it is read. */
const TODAY = /今天是|[农農][历曆]|星期.$|天[气氣]|℃|[欢歡]迎/;

/** Blog templates write their byline as a sentence. */
const BYLINE_SENTENCE = /^.{0,12}[发發][布佈表][于於] ?\d|^[^，]{0,30}\d:\d\d[^，]{0,30}。$/;

function isShort({ text, size, linkShare }: Line): boolean {
  if (text.length >= 400 || (text.length >= 200 && linkShare < 0.5)) return false;
  return size * (1 - linkShare) < 140 && (!text.includes('。') || BYLINE_SENTENCE.test(text));
}

function linksToHeadline(line?: Line): boolean {
  return line !== undefined && line.size * line.linkShare >= 10 && line.linkShare > 0.35;
}

/** A row in a list of other articles, or a row's date on a line of its own. */
function isListed({ text, index }: Line, lines: Line[]): boolean {
  if (/[来來]源|[发發][布佈表]/.test(text)) return false;
  const isRow = (step: number): boolean => linksToHeadline(lines[index + step]);
  return isRow(0) ? [-2, -1, 1, 2].some(isRow) : isRow(-1) && isRow(1);
}

export function findByline({ lines }: Layout, headline: Line | undefined, body: Body): Byline {
  const between = (start: number, end: number): Line[] =>
    lines
      .slice(Math.max(0, start), Math.max(0, end))
      .filter(
        (line) =>
          isShort(line) && (line.box.role !== 'comments' || lines[line.index - 1] === headline),
      );
  // A body that came from a script or a hint has lines of its own, which are looked up by their text.
  const placeOf = (line?: Line): number | undefined => {
    if (!line || lines[line.index] === line) return line?.index;
    return lines.find(({ text, index }) => text === line.text && index > (headline?.index ?? -1))
      ?.index;
  };

  const first = placeOf(body.lines[0]);
  const last = placeOf(body.lines.at(-1));
  const top = headline?.index ?? (first ?? 0) - 7;
  const bodyStart = first !== undefined && first > top ? first : top + 12;
  const underHeadline = Math.min(bodyStart, top + 20);
  const hasBylineInside = headline !== undefined && /\d:\d\d|[来來]源[:：]/.test(headline.text);
  const over = (start: number, end: number): Line[] =>
    between(start, end)
      .filter((line) => !TODAY.test(line.text) && !isListed(line, lines))
      .filter(({ text }) => !headline || !text.endsWith(headline.text))
      .reverse();
  // Times under a heading such as 相关新闻 or 网友评论 are those of other texts.
  const bodyEnd = last ?? bodyStart;
  const end = lines.slice(bodyEnd, bodyEnd + 25).find(isEndHeading)?.index ?? Infinity;
  const under = (some: Line[]): Line[] =>
    some.filter((line) => line.index < end && !isListed(line, lines));
  return {
    above: [
      ...between(hasBylineInside ? top : top + 1, underHeadline),
      ...over(top - 5, top),
      ...between(Math.max(underHeadline, bodyStart - 8), bodyStart),
    ],
    below: under([
      ...between(bodyStart, bodyStart + 3),
      ...(last === undefined ? [] : between(Math.max(bodyStart + 3, last - 2), last + 9)),
    ]),
    around: [
      ...under(between(bodyStart + 3, bodyStart + 8)),
      ...over(top - 15, top - 5).reverse(),
      ...(last === undefined ? [] : under(between(last + 1, last + 25))),
    ],
  };
}
