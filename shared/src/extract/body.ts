import { contains, type Box, type Layout, type Line, type Picture } from './layout';
import {
  isBoilerplate,
  isByline,
  isDatedLink,
  isEndHeading,
  isSentence,
  isSignOff,
  proseIn,
} from './prose';
import { Sums } from './sums';
import { hasIdeographs } from './text';

export interface Body {
  lines: Line[];
  pictures: Picture[];
  /** The amount of running text, in Chinese characters or their like. */
  prose: number;
}

export const NO_BODY: Body = { lines: [], pictures: [], prose: 0 };

/** The blocks within the container that are not part of the report. */
function intruders({ boxes }: Layout, container: Box, lines: Line[]): Set<Box> {
  const proseSums = new Sums(lines, proseIn, container.start);
  const linkSums = new Sums(lines, ({ linkShare }) => Number(linkShare > 0.7), container.start);
  const total = proseSums.over(container);
  // A Chinese report tells much of its story in captions.
  const keepsCaptions = lines.some(({ text }) => hasIdeographs(text));

  const isIntruder = (box: Box): boolean => {
    const prose = proseSums.over(box);
    if (prose > total / 2) return false;
    if (box.role === 'comments' || box.role === 'furniture') return true;
    if (box.role === 'caption' || box.element?.name === 'figure') return !keepsCaptions;
    // The part behind 展开全文 is hidden too, but it is several paragraphs long.
    if (box.role === 'hidden') return prose < 150 || box.end - box.start < 2;
    const links = linkSums.over(box);
    return links >= 2 && links >= (box.end - box.start) / 2 && prose < links * 40;
  };

  const found = new Set<Box>();
  for (const box of boxes.slice(container.index + 1, container.nextIndex)) {
    if ((box.parent && found.has(box.parent)) || isIntruder(box)) found.add(box);
  }
  return found;
}

/** Drops the headline and byline, where they share the body's container. */
function withoutHead(lines: Line[], headline?: Line): Line[] {
  const top = headline ? lines.filter(({ index }) => index <= headline.index) : [];
  const below = top.filter(isSentence).length > 2 ? lines : lines.slice(top.length);
  const opening = below.findIndex((line) => isSentence(line) && !isByline(line));
  return below.filter((line, place) => place >= opening || !isByline(line));
}

/** Stops at the editor's name or a heading such as 相关新闻, once most of the text has been seen. */
function withoutTail(lines: Line[]): Line[] {
  const prose = new Sums(lines, proseIn);
  const total = prose.over({ start: 0, end: lines.length });
  const end = lines.findIndex(
    (line, place) =>
      prose.over({ start: 0, end: place }) > total * 0.6 && (isEndHeading(line) || isSignOff(line)),
  );
  return end < 0 ? lines : lines.slice(0, end);
}

function isLinkOut({ text, linkShare }: Line): boolean {
  return linkShare > 0.7 && !/[。.]["”]?$|^https?:|^www\./.test(text);
}

/** The report within its container, without what the site has put in and around it. */
export function readBody(layout: Layout, container: Box, headline?: Line): Body {
  const all = layout.lines.slice(container.start, container.end);
  const dropped = intruders(layout, container, all);
  const own = all.filter(({ box }) => !dropped.has(box));
  const report = withoutTail(withoutHead(own, headline));
  const lines = report.filter(
    (line) => !isLinkOut(line) && !isDatedLink(line) && !isBoilerplate(line) && !isEndHeading(line),
  );

  const start = headline && contains(container, headline) ? headline.index : container.start;
  const end = (report.at(-1)?.index ?? container.end) + 1;
  const isWithin = ({ index }: Box): boolean =>
    index >= container.index && index < container.nextIndex;
  const pictures = layout.pictures.filter(
    ({ box, line }) =>
      line >= start &&
      line <= end &&
      isWithin(box) &&
      (!dropped.has(box) || box.element?.name === 'figure'),
  );
  return { lines, pictures, prose: lines.reduce((sum, line) => sum + proseIn(line), 0) };
}
