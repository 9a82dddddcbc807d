import type { Fingerprint } from './fingerprint';

// Two texts can share most of their wording and still report different things: a form filled in
// twice, or two short items above the same notice. These checks tell such pairs from copies.

/** A number, between the characters that say what it counts. */
const FIGURE = /(?<=(\D{2,4}))(\d+(?: \d+)*)(?=(\D{0,2}))/g;

/** Two Chinese characters wherever they meet, or a spelled word. */
const TITLE_TERM = /(?=(\p{sc=Han}{2}))|([^ \p{sc=Han}]+)/gu;

/** A copy may correct or update this share of the figures. */
const MOST_CHANGED_FIGURES = 0.15;

/** The share of a title's terms that the common text must have, or it is mere boilerplate. */
const LEAST_TITLE_SHARE = 0.25;

/** How many characters beside a term mark its place. */
const SIDE = 6;

function figuresOf(text: string): Map<string, Set<string>> {
  const figures = new Map<string, Set<string>>();
  for (const [, before, value = '', after] of text.matchAll(FIGURE)) {
    const label = `${before}#${after}`;
    figures.set(label, (figures.get(label) ?? new Set<string>()).add(value));
  }
  return figures;
}

/** Whether they give different numbers in the same places. */
function differInFigures(a: Fingerprint, b: Fingerprint): boolean {
  const theirs = figuresOf(b.text);
  const agreements = [...figuresOf(a.text)].flatMap(([label, values]) => {
    const others = theirs.get(label);
    return others ? [[...values].some((value) => others.has(value))] : [];
  });
  return agreements.filter((agrees) => !agrees).length > MOST_CHANGED_FIGURES * agreements.length;
}

/** Whether `other` has the wording on one side of a term, and so has something else in its place. */
function isReplaced(term: string, own: string, other: string): boolean {
  const start = own.indexOf(term);
  const end = start + term.length;
  const sides = [own.slice(Math.max(0, start - SIDE), start), own.slice(end, end + SIDE)];
  return sides.some((side) => side.length === SIDE && other.includes(side));
}

interface TitleTrace {
  /** The share of the title's terms that both bodies have. */
  commonShare: number;
  /** What the title names is in its own body, and the other has something else. */
  isApart: boolean;
}

function traceTitle(own: Fingerprint, other: Fingerprint): TitleTrace {
  const terms = [...own.title.matchAll(TITLE_TERM)].map(([, pair, word]) => pair ?? word ?? '');
  const stated = terms.filter((term) => own.text.includes(term));
  const unique = stated.filter((term) => !other.text.includes(term));
  const common = stated.length - unique.length;
  return {
    commonShare: common / (terms.length || 1),
    isApart:
      unique.length > common || unique.some((term) => isReplaced(term, own.text, other.text)),
  };
}

/** Whether what two texts share is only a form or boilerplate. */
export function shareOnlyTemplate(a: Fingerprint, b: Fingerprint): boolean {
  const titles = [traceTitle(a, b), traceTitle(b, a)];
  // An added introduction or a cut tail gives one of them matter of its own, but not both.
  if (titles.every(({ isApart }) => isApart)) return true;
  if (titles.every(({ commonShare }) => commonShare < LEAST_TITLE_SHARE)) return true;
  return differInFigures(a, b);
}
