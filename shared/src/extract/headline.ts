import { isTag } from 'domhandler';
import type { Declared } from './declared';
import type { Box, Layout, Line } from './layout';
import { isByline, isSentence } from './prose';
import { namesOf } from './roles';
import { hasIdeographs, sizeOf, squash } from './text';

const MAX_HEADLINE_LENGTH = 200;
const TITLE_NAME = /tit(?:le)?(?![a-z])|title|headline|biaoti|(?<![a-z])(?:bt|h1)(?![a-z])/;
const LARGE_TYPE = /font-size: ?(?:1[89]|[2-4]\d)(?:\.\d+)?p[xt]/i;
const INSTITUTION =
  /^[^ ，：！？“《]{2,20}(?:[网網局厅]|网站|门户|政府|委员会|大学|学院|医院|公司|集团|中心|协会)$/;
const NO_HEADLINE =
  /^(?:[来來]源|作者|字[号號体]|发布(?:时间|日期)) ?[:：]|(?:位置|首页|首頁).{0,3}[:：>»]|[>»] ?正文/;
const DATE = /\d{4} ?[-/.年] ?\d\d? ?[-/.月]|\d\d:\d\d|[来來]源/;

/** A hyphen or bar between Latin letters or digits is part of a word, as in 2-1 and COVID-19. */
const SEPARATOR = /\s*(?:_+|\|| [-–—»·]+ |(?<![a-z\d-])-+|(?<!-)-+(?![a-z\d-]))\s*/i;

/** `<title>` without the names of the site and channel, which are its short last parts. */
export function withoutSiteName(title: string): string {
  const parts = title.split(SEPARATOR);
  const longest = parts.reduce((best, part) => (part.length > best.length ? part : best), '');
  const [first = ''] = parts;
  const end = title.indexOf(longest) + longest.length;
  const startsWithSite = first !== longest && /[网網报報闻聞府局厅]$|^[\w .]+$/.test(first);
  return title.slice(startsWithSite ? title.indexOf(longest) : 0, end);
}

function pairsOf(text: string): Set<string> {
  return new Set(Array.from({ length: text.length - 1 }, (_, at) => text.slice(at, at + 2)));
}

/** From 0 to 1: how nearly a line is the headline that a declared title holds. */
function agreement(
  text: string,
  titles: { whole: string; core: string }[],
  isStyled: boolean,
): number {
  let best = 0;
  for (const { whole, core } of titles) {
    if (whole.includes(text)) best = Math.max(best, Math.min(1, text.length / core.length));
    else if (isStyled && hasIdeographs(core)) {
      const pairs = [...pairsOf(core)];
      const shared = pairs.filter((pair) => text.includes(pair)).length;
      best = Math.max(best, (0.9 * shared) / Math.max(pairs.length, text.length - 1));
    } else if (isStyled && text.includes(core)) best = Math.max(best, core.length / text.length);
  }
  return best;
}

/** The heading that a line is in, however it is wrapped. */
function headingOf({ box }: Line): Box | undefined {
  return [box, box.parent].find((each) => /^h[1-6]$/.test(each?.element?.name ?? ''));
}

/** How much a line is dressed as a headline. */
function prominence(line: Line): number {
  const level = headingOf(line)?.element?.name;
  const { box, holder } = line;
  const wrappers = [box, box.parent].filter((each) => each && each.end - each.start <= 3);
  const isNamed = [holder, ...wrappers.map((each) => each?.element)].some(
    (element) => element && TITLE_NAME.test(namesOf(element)),
  );
  const byName = isNamed ? 1 : 0;
  if (level) return (level === 'h1' ? 2.5 : 1.2) + byName / 2;
  const isLarge = [holder, holder?.parent, box.element].some(
    (element) =>
      element &&
      isTag(element) &&
      (LARGE_TYPE.test(element.attribs.style ?? '') || Number(element.attribs.size) > 3),
  );
  return isLarge ? 1 : byName;
}

/** Old pages laid out in tables mark their headline in no other way. */
function standsOverByline({ text, index, linkShare }: Line, lines: Line[]): boolean {
  const next = lines[index + 1];
  return (
    linkShare === 0 &&
    next !== undefined &&
    isByline(next) &&
    !DATE.test(text) &&
    !text.includes('。')
  );
}

/** A headline stands over a date and running text. A logo or a menu item does not. */
function placement({ index }: Line, lines: Line[]): number {
  const below = lines.slice(index + 1, index + 25);
  const isDated = below
    .slice(0, 5)
    .some(({ text, linkShare }) => linkShare < 0.7 && text.length < 120 && DATE.test(text));
  const toProse = below.findIndex(isSentence);
  return (isDated ? 1.5 : 0) + (toProse < 0 ? 0 : 1 - toProse / 25);
}

export interface Headline {
  /** Its last line, where it has several. */
  line: Line;
  text: string;
}

/** The headline as the reader sees it. */
export function findHeadline({ lines }: Layout, declared: Declared): Headline | undefined {
  const titles = declared.titles
    .map((title) => ({ whole: squash(title), core: squash(withoutSiteName(title)) }))
    .filter(({ core }) => core.length > 1);
  const isTitleCredible = titles.some(({ core }) => sizeOf(core) >= 10 && !INSTITUTION.test(core));
  const siteName = squash(declared.siteName ?? '');
  const allTitles = declared.titles.join(' ');

  let best: Line | undefined;
  let bestScore = 2.5;
  for (const line of lines) {
    const { text, linkShare, box } = line;
    if (text.length < 2 || text.length > MAX_HEADLINE_LENGTH) continue;
    const mayBeDeclared =
      allTitles.includes(text.slice(0, 2)) || allTitles.includes(text.slice(-2));
    if (linkShare > 0.5 && !mayBeDeclared && box.element?.name !== 'h1') continue;
    const dress = prominence(line) || Number(standsOverByline(line, lines));
    if (dress === 0 && !mayBeDeclared) continue;

    const plain = squash(text);
    if (plain === siteName || plain === '' || NO_HEADLINE.test(text)) continue;
    const match = agreement(plain, titles, dress > 0);
    const size = sizeOf(text);
    const credit = (match > 0.4 ? match : 0) * Math.min(4, size / 2.5) + dress;
    const doubts = [
      linkShare > 0.5,
      size < 6,
      box.role === 'hidden',
      text.endsWith('。'),
      box.role === 'furniture',
      isTitleCredible && match < 0.15,
    ];
    const score = credit - doubts.filter(Boolean).length * 1.2 - (INSTITUTION.test(text) ? 2.5 : 0);
    if (credit < 1 || score + 2.5 <= bestScore) continue;
    const placed = score + placement(line, lines);
    if (placed > bestScore) [best, bestScore] = [line, placed];
  }
  return (
    best &&
    withContinuation(
      best,
      lines,
      titles.map(({ whole }) => whole),
    )
  );
}

/** Joins a headline that `<br>` breaks in two, unless the second part is only a subtitle. */
function withContinuation(line: Line, lines: Line[], titles: string[]): Headline {
  const { start, end } = headingOf(line) ?? line.box;
  const parts =
    end - start <= 3
      ? lines.slice(start, end).filter(({ box }) => box.parent !== line.box)
      : [line];
  const text = parts.map((part) => part.text).join(' ');
  const isDeclared = (candidate: string): boolean =>
    titles.some((title) => title.includes(squash(candidate)));
  const isWhole =
    isDeclared(text) || (headingOf(line) && !isDeclared(line.text) && !DATE.test(text));
  return isWhole ? { line: parts.at(-1) ?? line, text } : { line, text: line.text };
}
