import { contains, type Box, type Layout, type Line } from './layout';
import { isEndHeading, isReplyBar, isSignOff, proseIn } from './prose';
import { hasIdeographs, sizeOf } from './text';

/** How much of its prose a block is believed for, by its role. */
const TRUST = { body: 1, comments: 0.05, furniture: 0.3, caption: 0.5, hidden: 0.5 };

/** The share of a paragraph's worth that its parent, grandparent and so on get. */
const SHARE_BY_LEVEL = [1, 0.6, 0.4, 0.25];

/** Sums of a figure over any run of lines, in constant time. */
export function summed(values: number[]): (range: { start: number; end: number }) => number {
  const totals = [0];
  let total = 0;
  for (const value of values) totals.push((total += value));
  return ({ start, end }) => (totals[end] ?? 0) - (totals[start] ?? 0);
}

/** A wrapper called `has-sidebar` is no sidebar, which its holding the headline gives away. */
function trustReader({ boxes }: Layout, headline?: Line): (box?: Box) => number {
  const holdsHeadline = (box: Box): boolean => headline !== undefined && contains(box, headline);
  // An <article> after the one with the headline is another article.
  const isArticle = (box: Box): boolean => box.element?.name === 'article';
  const articleEnd = boxes.findLast((box) => holdsHeadline(box) && isArticle(box))?.end ?? Infinity;

  const known = new Float64Array(boxes.length);
  return function trustIn(box?: Box): number {
    if (!box || holdsHeadline(box)) return 1;
    const role = isArticle(box) && box.start >= articleEnd ? 'furniture' : box.role;
    return (known[box.index] ||= Math.min(role ? TRUST[role] : 1, trustIn(box.parent)));
  };
}

/** The headline of the next article, on a page that goes on from one to another. */
function isRival({ box: { element } }: Line, { box: { element: own } }: Line): boolean {
  return (
    own?.name === 'h1' &&
    element?.name === 'h1' &&
    element !== own &&
    element.attribs.class !== undefined &&
    element.attribs.class === own.attribs.class
  );
}

/** A heading that is a link stands over the summary of another Chinese article. */
function headsTeaser({ text, linkShare, box }: Line): boolean {
  return (
    linkShare > 0.9 &&
    text.length > 8 &&
    /^(?:h[2-6]|dt)$/.test(box.element?.name ?? '') &&
    hasIdeographs(text)
  );
}

function followsReport(line: Line): boolean {
  return isSignOff(line) || isEndHeading(line) || isReplyBar(line);
}

/** Each line's prose, discounted for where it stands. */
function worthByLine(layout: Layout, headline?: Line): number[] {
  const trustIn = trustReader(layout, headline);
  let closeness = 1;
  let seen = 0;
  return layout.lines.map((line) => {
    const prose = proseIn(line);
    const worth = prose && prose * trustIn(line.box);
    if (!headline) return worth;
    if (line.index <= headline.index) return line === headline ? 0 : worth * 0.3;
    // A body starts close under its headline, so each link on the way down counts against a line,
    // and more so each sign that a report has come and gone.
    if (seen > 40 && headsTeaser(line)) closeness *= 0.6;
    else if (line.linkShare > 0.5 && sizeOf(line.text) > 8) closeness *= 0.97;
    else if (seen > 40 && isRival(line, headline)) closeness = 0;
    else if (seen > 40 && followsReport(line)) closeness *= 0.4;
    seen += worth;
    return closeness && worth * Math.max(0.15, closeness);
  });
}

/** The block that most directly holds the most prose. */
function densestBox({ lines, boxes }: Layout, worth: number[]): Box | undefined {
  // Wrappers of one line each, and wrappers with nothing of their own, are not a level.
  const above: (Box | undefined)[] = [];
  for (const { parent, start, end } of boxes) {
    above.push(parent?.start === start && parent.end === end ? above[parent.index] : parent);
  }
  const scores = new Float64Array(boxes.length);
  for (const line of lines) {
    const value = worth[line.index];
    if (!value) continue;
    const isAlone = line.box.end - line.box.start === 1;
    if (isAlone) scores[line.box.index] = value * 0.9;
    let box = isAlone ? above[line.box.index] : line.box;
    for (const share of SHARE_BY_LEVEL) {
      if (!box) break;
      scores[box.index] = (scores[box.index] ?? 0) + value * share;
      box = above[box.index];
    }
  }

  const size = summed(lines.map(({ text }) => sizeOf(text)));
  const linked = summed(lines.map(({ text, linkShare }) => linkShare && sizeOf(text) * linkShare));
  let best: Box | undefined;
  let bestScore = 0;
  for (const box of boxes) {
    const prose = scores[box.index];
    if (!prose) continue;
    const score = prose * (1 - linked(box) / size(box)) * (namedBody(box) ? 1.5 : 1);
    if (score > bestScore) [best, bestScore] = [box, score];
  }
  return best;
}

/** The box, or a wrapper of the same lines, if the page calls it the body. */
function namedBody(box: Box): Box | undefined {
  let wrapper: Box | undefined = box;
  for (
    let level = 0;
    level < 4 && wrapper?.start === box.start && wrapper.end === box.end;
    level++
  ) {
    if (wrapper.role === 'body') return wrapper;
    wrapper = wrapper.parent;
  }
  return undefined;
}

/** Takes in the rest of a body that advertisements or pictures have split into several blocks. */
function widened(core: Box, lines: Line[], worth: number[]): Box {
  const prose = summed(worth.map((value) => (value >= 15 ? value : 0)));
  const clutter = summed(
    lines.map(({ text, index }) =>
      (worth[index] ?? 0) >= 15 ? 0 : Math.min(sizeOf(text), 30) + 4,
    ),
  );
  let best = core;
  for (let box = core.parent; box; box = box.parent) {
    const gain = prose(box) - prose(best);
    const cost = clutter(box) - clutter(best);
    const needed = prose(best) * (namedBody(best) && !namedBody(box) ? 0.5 : 0.15);
    if (gain - cost > needed || (cost === 0 && !namedBody(best))) best = box;
    else if (cost > prose(best) / 2) break;
  }
  return best;
}

/** The block that holds the article's body. */
export function findContainer(layout: Layout, headline?: Line): Box | undefined {
  const worth = worthByLine(layout, headline);
  const core = densestBox(layout, worth);
  return core && widened(core, layout.lines, worth);
}
