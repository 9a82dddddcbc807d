import type { Marks } from '@newsvane/shared/api/search';
import type { Term } from '@newsvane/shared/query/query';
import { fold } from '../../text/fold';
import { wholeEnds, WORD_CHARACTER } from '../index/symbols';

const SNIPPET_LENGTH = 120;
const LEAD_IN = 30;

/** A term as a pattern over folded text, in which offsets are those of the original. */
export function expressionOf(term: Term): RegExp {
  const text = fold(term.text)
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    .replace(/\s+/g, String.raw`\s+`);
  const whole = wholeEnds(term);
  const edge = `(?:(?<!${WORD_CHARACTER})|(?!${WORD_CHARACTER}))`;
  return new RegExp(`${whole.start ? edge : ''}${text}${whole.end ? edge : ''}`, 'gu');
}

/** A word that is looked for as a search would. */
export function soughtWord(word: string): { word: string; query: Term; expression: RegExp } {
  const query: Term = { kind: 'term', text: word, isPrefix: false, inTitle: false };
  return { word, query, expression: expressionOf(query) };
}

/** Where any of the expressions match, in order, with overlapping ones joined. */
export function marksIn(text: string, expressions: readonly RegExp[]): Marks {
  const folded = fold(text);
  const found = expressions
    .flatMap((expression) => [...folded.matchAll(expression)])
    .sort((a, b) => a.index - b.index);
  const marks: Marks = [];
  for (const { index: from, 0: matched } of found) {
    const last = marks.at(-1);
    if (last && from <= last[1]) last[1] = Math.max(last[1], from + matched.length);
    else marks.push([from, from + matched.length]);
  }
  return marks;
}

/** The start of the passage that shows the most different matches. */
function bestStart(text: string, marks: Marks): number {
  let best = { from: 0, variety: 0 };
  for (const [index, [from]] of marks.slice(0, 200).entries()) {
    const shown = marks
      .slice(index, index + 20)
      .filter(([start]) => start < from + SNIPPET_LENGTH - LEAD_IN);
    const variety = new Set(shown.map((mark) => text.slice(...mark))).size;
    if (variety > best.variety) best = { from, variety };
  }
  const earliest = Math.max(0, best.from - LEAD_IN);
  // From the start of its sentence, if that is near.
  return earliest + (/^.*[。！？] ?/.exec(text.slice(earliest, best.from))?.[0].length ?? 0);
}

export function snippetOf(
  body: string,
  expressions: readonly RegExp[],
): { snippet: string; snippetMarks: Marks } {
  const text = body.replace(/\s+/g, ' ');
  const marks = marksIn(text, expressions);
  const whole = (cut: number): number => cut - Number((text.codePointAt(cut - 1) ?? 0) > 0xffff);
  const start = whole(bestStart(text, marks));
  const end = whole(Math.min(text.length, start + SNIPPET_LENGTH));
  const opening = start > 0 ? '…' : '';
  const shift = opening.length - start;
  return {
    snippet: opening + text.slice(start, end) + (end < text.length ? '…' : ''),
    snippetMarks: marks
      .filter(([from, to]) => to > start && from < end)
      .map(([from, to]) => [Math.max(from, start) + shift, Math.min(to, end) + shift]),
  };
}
