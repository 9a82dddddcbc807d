import { contains, type Box, type Layout, type Line } from './layout';
import { isEndHeading, isReplyBar, isSignOff, proseIn } from './prose';
import { Sums } from './sums';
import { hasIdeographs } from './text';

/** How much of its prose a block is believed for, by its role. */
const TRUST = { body: 1, comments: 0.05, furniture: 0.3, caption: 0.5, hidden: 0.5 };

/** The share of a paragraph's worth that its parent, grandparent and so on get. */
const SHARE_BY_LEVEL = [1, 0.6, 0.4, 0.25];

/** For a block that the page itself calls the body. */
const NAMED_BONUS = 1.5;

/** By a line's index. */
type Worth = Float64Array;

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

/**
 * A body starts close under its headline, so each link on the way down counts against what follows,
 * and more so each sign that a report has come and gone.
 */
function decayAt(line: Line, headline: Line, hasSeenReport: boolean): number {
  if (hasSeenReport && headsTeaser(line)) return 0.6;
  if (line.linkShare > 0.5 && line.size > 8) return 0.97;
  if (!hasSeenReport) return 1;
  if (isRival(line, headline)) return 0;
  return followsReport(line) ? 0.4 : 1;
}

/** Each line's prose, discounted for where it stands. */
function worthByLine(layout: Layout, headline?: Line): Worth {
  const { lines } = layout;
  const trustIn = trustReader(layout, headline);
  const worths = new Float64Array(lines.length);
  let closeness = 1;
  let seen = 0;
  // A rare `break` here would make V8 compile this, and all that it calls, again.
  lines.slice(0, lines.findLastIndex(proseIn) + 1).forEach((line) => {
    if (closeness === 0) return;
    const prose = proseIn(line);
    const worth = prose && prose * trustIn(line.box);
    if (!headline || line.index < headline.index) {
      worths[line.index] = headline ? worth * 0.3 : worth;
    } else if (line !== headline) {
      closeness *= decayAt(line, headline, seen > 40);
      seen += worth;
      if (closeness > 0) worths[line.index] = worth * Math.max(0.15, closeness);
    }
  });
  return worths;
}

/** The next box up that holds more lines. A wrapper with nothing of its own is not a level. */
function above(box: Box): Box | undefined {
  let { parent } = box;
  while (parent?.start === box.start && parent.end === box.end) parent = parent.parent;
  return parent;
}

/** How much prose each box holds, counted the less the further down it is. */
function scoresByBox({ lines, boxes }: Layout, worth: Worth): Float64Array {
  const scores = new Float64Array(boxes.length);
  for (const line of lines) {
    const value = worth[line.index];
    if (!value) continue;
    const isAlone = line.box.end - line.box.start === 1;
    if (isAlone) scores[line.box.index] = value * 0.9;
    let box = isAlone ? above(line.box) : line.box;
    for (const share of SHARE_BY_LEVEL) {
      if (!box) break;
      scores[box.index] = (scores[box.index] ?? 0) + value * share;
      box = above(box);
    }
  }
  return scores;
}

/** The block that most directly holds the most prose. */
function densestBox(layout: Layout, worth: Worth): Box | undefined {
  const { lines, boxes } = layout;
  const scores = scoresByBox(layout, worth);
  const sizes = new Sums(lines, ({ size }) => size);
  const linked = new Sums(lines, ({ size, linkShare }) => size * linkShare);
  let best: Box | undefined;
  let bestScore = 0;
  for (const box of boxes) {
    const prose = scores[box.index];
    if (!prose || prose * NAMED_BONUS <= bestScore) continue;
    const score =
      prose * (1 - linked.over(box) / sizes.over(box)) * (namedBody(box) ? NAMED_BONUS : 1);
    if (score <= bestScore) continue;
    best = box;
    bestScore = score;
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
function widened(core: Box, lines: Line[], worth: Worth): Box {
  const proseOf = ({ index }: Line): number => {
    const value = worth[index] ?? 0;
    return value >= 15 ? value : 0;
  };
  const prose = new Sums(lines, proseOf);
  const clutter = new Sums(lines, (line) => (proseOf(line) > 0 ? 0 : Math.min(line.size, 30) + 4));
  let best = core;
  for (let box = core.parent; box; box = box.parent) {
    const gain = prose.over(box) - prose.over(best);
    const cost = clutter.over(box) - clutter.over(best);
    const needed = prose.over(best) * (namedBody(best) && !namedBody(box) ? 0.5 : 0.15);
    if (gain - cost > needed || (cost === 0 && !namedBody(best))) best = box;
    else if (cost > prose.over(best) / 2) break;
  }
  return best;
}

/** The block that holds the article's body. */
export function findContainer(layout: Layout, headline?: Line): Box | undefined {
  const worth = worthByLine(layout, headline);
  const core = densestBox(layout, worth);
  return core && widened(core, layout.lines, worth);
}
