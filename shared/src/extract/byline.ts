import type { Body } from './body';
import type { Layout, Line } from './layout';
import { sizeOf } from './text';

/** The short lines where a page names its time, source and author, the likeliest first. */
export interface Byline {
  /** Around the headline, and at the top of the body. */
  above: Line[];
  /** At the end of the body, and just after it. */
  below: Line[];
}

export function findByline({ lines }: Layout, headline: Line | undefined, body: Body): Byline {
  const short = (start: number, end: number): Line[] =>
    lines
      .slice(Math.max(0, start), Math.max(0, end))
      .filter(
        ({ text, box }) =>
          text.length < 200 &&
          sizeOf(text) < 140 &&
          !text.includes('。') &&
          box.role !== 'comments',
      );

  const isOnPage = body.lines[0] !== undefined && lines[body.lines[0].index] === body.lines[0];
  const first = isOnPage ? body.lines[0]?.index : undefined;
  const last = isOnPage ? body.lines.at(-1)?.index : undefined;
  const top = headline?.index ?? (first ?? 0) - 6;
  const bodyStart = Math.max(top, first ?? top + 8);
  return {
    above: [
      ...short(top + 1, Math.min(bodyStart + 3, top + 20)),
      ...short(top - 5, top).reverse(),
      ...short(Math.max(top + 20, bodyStart - 8), bodyStart + 3),
    ],
    below: last === undefined ? [] : short(Math.max(top + 1, last - 2), last + 9),
  };
}
