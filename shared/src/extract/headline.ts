import type { Declared } from './declared';
import { headingOf, isLogo, MOST_FOR_DRESS, prominence } from './dress';
import type { Layout, Line } from './layout';
import { isByline, isSentence, proseIn } from './prose';
import { hasIdeographs, squash } from './text';
import { couldBeHeadline, DeclaredTitle, namesInstitution, namesSiteOrChannel } from './titles';

const MAX_HEADLINE_LENGTH = 200;
const LEAST_SCORE = 2.5;
const MOST_FOR_PLACE = 2.5;
const DOUBT = 1.2;

const NO_HEADLINE =
  /^(?:[来來]源|作者|字[号號体]|发布(?:时间|日期)) ?[:：]|(?:位置|首页|首頁).{0,3}[:：>»]|[>»] ?正文/;
/** A badge or a byline that shares the headline's element. */
const ADORNMENT =
  /^(?:原[创創]|[独獨]家|转载|置顶) ?| ?(?:[来來]源[:：]|(?:发布)?(?:时间|日期)[:：]|\d{4}[-/年]\d\d?[-/月]\d|[(（]?\d* ?[条條]?[评評][论論][ (（\d)）]*$).*/g;
const DATE = /\d{4} ?[-/.年] ?\d\d? ?[-/.月]|\d\d:\d\d|[来來]源/;

/** A date that opens a sentence, as in 1月5日疫情通报, is part of a headline. */
function isStamped(text: string): boolean {
  return DATE.test(text.replace(/\d{4}年\d\d?月(?:\d\d?日)?(?=[^ \d:：星周来來]{4})/, ''));
}

/** Old pages laid out in tables mark their headline in no other way. */
function standsOverByline({ text, index, linkShare }: Line, lines: Line[]): boolean {
  const next = lines[index + 1];
  return (
    linkShare === 0 &&
    next !== undefined &&
    isByline(next) &&
    !isStamped(text) &&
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

/** What speaks against a line, whatever it says. */
function doubtAbout({ text, size, linkShare, box }: Line): number {
  const isAside = box.role === 'hidden' || box.role === 'furniture';
  const doubts = [linkShare > 0.5, size < 6, text.endsWith('。'), isAside];
  return doubts.filter(Boolean).length * DOUBT + (namesInstitution(text) ? 2 * DOUBT : 0);
}

/**
 * E-papers and government sites may give a headline no dress and no `<title>`. It is then among the
 * last lines before the text, between a kicker and a subtitle: the bold one, or else the longest.
 */
function lineOverProse(lines: Line[]): Line | undefined {
  const opening = lines.findIndex((line) => line.text.includes('。') && proseIn(line) >= 40);
  const candidates = lines
    .slice(Math.max(0, opening - 6), Math.max(0, opening))
    .filter(
      ({ text }) => text.length >= 8 && text.length <= 60 && !/^—|[:：]$|[记記]者 /.test(text),
    )
    .filter((line) => doubtAbout(line) === 0 && !isByline(line))
    .filter(({ text }) => !isStamped(text) && !NO_HEADLINE.test(text) && hasIdeographs(text));
  const bold = candidates.find(({ holder }) => holder?.name === 'b' || holder?.name === 'strong');
  return bold ?? candidates.sort((a, b) => b.text.length - a.text.length)[0];
}

/** A cheap first test, and a stricter one for links, of which a page has hundreds. */
function mayBeDeclared({ text, linkShare }: Line, allTitles: string): boolean {
  const edge = linkShare > 0.5 ? 5 : 2;
  return allTitles.includes(text.slice(0, edge)) || allTitles.includes(text.slice(-edge));
}

/** What a page's lines are compared with. */
interface Claims {
  titles: DeclaredTitle[];
  allTitles: string;
  isTitleCredible: boolean;
  siteName: string;
}

function claimsOf(declared: Declared): Claims {
  const titles = [...new Set(declared.titles)]
    .map((title) => new DeclaredTitle(title))
    .filter(({ core }) => core.length > 1);
  return {
    titles,
    allTitles: declared.titles.join(' '),
    isTitleCredible: titles.some(({ core }) => couldBeHeadline(core)),
    siteName: squash(declared.siteName ?? ''),
  };
}

function likenessOf(plain: string, titles: DeclaredTitle[], isDressed: boolean): number {
  let best = 0;
  for (const title of titles) {
    // A line in plain dress must be in a title word for word.
    if (isDressed || title.holds(plain)) best = Math.max(best, title.likeness(plain));
  }
  return best;
}

/** A line's score, or 0 as soon as it is clear that it cannot pass `toBeat`. */
function scoreOf(line: Line, lines: Line[], claims: Claims, toBeat: number): number {
  const { text, size, linkShare, box } = line;
  if (text.length < 2 || text.length > MAX_HEADLINE_LENGTH) return 0;
  const mostForLikeness = Math.min(4, size / 2.5);
  if (MOST_FOR_DRESS + mostForLikeness + MOST_FOR_PLACE <= toBeat) return 0;
  const isLikeTitle = mayBeDeclared(line, claims.allTitles);
  if (linkShare > 0.5 && !isLikeTitle && box.element?.name !== 'h1') return 0;
  const dress = prominence(line) || Number(standsOverByline(line, lines));
  if (dress + mostForLikeness + MOST_FOR_PLACE <= toBeat) return 0;
  if (dress === 0 && (!isLikeTitle || namesInstitution(text))) return 0;

  const plain = squash(text);
  if (plain === claims.siteName || plain === '') return 0;
  const likeness = likenessOf(plain, claims.titles, dress > 0);
  const merit = dress + (likeness > 0.4 ? likeness : 0) * mostForLikeness;
  if (merit < 1 || merit + MOST_FOR_PLACE <= toBeat) return 0;
  if (NO_HEADLINE.test(text) || namesSiteOrChannel(text) || isLogo(line)) return 0;

  const disagreement = claims.isTitleCredible && likeness < 0.15 ? DOUBT : 0;
  return merit + placement(line, lines) - doubtAbout(line) - disagreement;
}

function bestLine(lines: Line[], claims: Claims): Line | undefined {
  let best: Line | undefined;
  let bestScore = LEAST_SCORE;
  for (const line of lines) {
    const score = scoreOf(line, lines, claims, bestScore);
    if (score <= bestScore) continue;
    best = line;
    bestScore = score;
  }
  return best;
}

/** The headline as the reader sees it: the line that best fits the title, the dress and the place. */
export function findHeadline({ lines }: Layout, declared: Declared): Headline | undefined {
  const claims = claimsOf(declared);
  const best =
    bestLine(lines, claims) ?? (claims.isTitleCredible ? undefined : lineOverProse(lines));
  return best && withContinuation(best, lines, claims.titles);
}

/** Joins a headline that `<br>` breaks in two, unless the second part is only a subtitle. */
function withContinuation(line: Line, lines: Line[], titles: DeclaredTitle[]): Headline {
  const heading = headingOf(line);
  const { start, end } = heading ?? line.box;
  const neighbours = end - start <= 3 ? lines.slice(start, end) : [line];
  const parts = neighbours.filter(({ box }) => box === line.box || box.parent === line.box.parent);
  const text = parts.map((part) => part.text).join(' ');
  const isDeclared = (candidate: string): boolean =>
    titles.some((title) => title.holds(squash(candidate)));
  const isWhole = isDeclared(text) || (heading && !isDeclared(line.text) && !DATE.test(text));
  if (isWhole && parts.length > 1) return { line: parts.at(-1) ?? line, text };
  const bare = line.text.replace(ADORNMENT, '');
  return { line, text: bare && !isDeclared(line.text) && isDeclared(bare) ? bare : line.text };
}
