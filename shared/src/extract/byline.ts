import type { Body } from './body';
import type { Layout, Line } from './layout';
import { sizeOf } from './text';

/** The short lines where a page names its time, source and author, the likeliest first. */
export interface Byline {
  /** Around the headline, down to the body. */
  above: Line[];
  /** At either end of the body, and just after it. */
  below: Line[];
}

/** Many a masthead shows the day on which it is read. */
const TODAY = /今天是|[农農][历曆]|星期.$/;

function isShort({ text, box }: Line): boolean {
  return text.length < 200 && sizeOf(text) < 140 && !text.includes('。') && box.role !== 'comments';
}

export function findByline({ lines }: Layout, headline: Line | undefined, body: Body): Byline {
  const between = (start: number, end: number): Line[] =>
    lines.slice(Math.max(0, start), Math.max(0, end)).filter(isShort);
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
  return {
    above: [
      ...between(hasBylineInside ? top : top + 1, underHeadline),
      ...between(top - 5, top)
        .filter(({ text }) => !TODAY.test(text))
        .reverse(),
      ...between(Math.max(underHeadline, bodyStart - 8), bodyStart),
    ],
    below: [
      ...between(bodyStart, bodyStart + 3),
      ...(last === undefined ? [] : between(Math.max(bodyStart + 3, last - 2), last + 9)),
    ],
  };
}
