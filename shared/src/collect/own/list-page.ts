import { isTag, type Element } from 'domhandler';
import { textOf, type Page } from '../../extract/page';
import { findTimeMention } from '../../extract/time';
import { locate } from '../../sites/addresses';
import { isFrontPage } from '../../sites/clean-address';
import { identify } from '../../sites/identity';
import type { Item } from './listing';

/** Fewer links than this are not a list. */
const ENOUGH = 3;
const ROW_DEPTH = 4;

const NOT_A_PAGE = /\.(?:jpe?g|png|gif|webp|pdf|docx?|xlsx?|zip|rar|apk|exe|mp[34]|xml)$/i;
const SECTION =
  /\/(?:tags?|categor(?:y|ies)|authors?|users?|u|search|page|login|register|about|contact|privacy|terms|help)(?:[/.]|$)|\/(?:index|list)[_-]\d{1,3}\.\w+$/i;
const ARTICLE_ID = /\d{5}|20\d\d[/-]\d\d|[\da-f]{16}|(?:\w+-){3}\w/i;
const NOT_NEWS = /^https?:|ICP[备证]|公网安备|^.{0,16}(?:许可证|经营单位|营业执照)$/;
const SURROUNDINGS = /(?:^|[\s_-])(?:nav|navbar|menu|footer|aside|sidebar)(?:$|[\s_-])/i;

interface Link extends Item {
  anchor: Element;
  title: string;
  site: string;
}

function* ancestorsOf(element: Element, limit: number): Generator<Element> {
  let node = element.parent;
  for (let depth = 0; depth < limit && node && isTag(node); depth++, node = node.parent) yield node;
}

/** A card wraps its headline together with a summary, and a cut headline is whole in `title`. */
function titleOf(anchor: Element, page: Page): string {
  const shown = page.text('h1, h2, h3, h4, h5, [class*=title]', anchor) ?? textOf(anchor);
  const full = anchor.attribs.title?.trim();
  return full && (!shown || /(?:…|\.\.\.)$/.test(shown)) ? full : shown;
}

function isHeadline(text: string): boolean {
  const characters = text.match(/\p{Script=Han}/gu)?.length ?? 0;
  const words = text.match(/[\p{Script=Latin}\p{Script=Cyrillic}]{2,}/gu)?.length ?? 0;
  return characters + 2 * words >= 8 && !NOT_NEWS.test(text);
}

/** Each address once, with the first of its anchors that reads as a headline. */
function linksOf(anchors: readonly Element[], page: Page): Link[] {
  const links = new Map<string, Link>();
  const here = identify(page.url).url;
  for (const anchor of anchors) {
    const address = page.resolve(anchor.attribs.href);
    if (!address) continue;
    const { url, site } = identify(address);
    const earlier = links.get(url);
    if (url === here || (earlier && isHeadline(earlier.title))) continue;
    const title = titleOf(anchor, page);
    if (title.length >= (earlier?.title.length ?? 0)) links.set(url, { url, site, title, anchor });
  }
  return [...links.values()];
}

/** What the addresses in one list have in common: their path and query, less the ids. */
function shapeOf(address: string): string {
  const { pathname, searchParams } = new URL(address);
  const path = pathname.replace(/[^/.]+(?=(?:\.\w+|\/)?$)|[^/.]*\d[^/.]*/g, '*');
  return `${path}?${[...searchParams.keys()].join()}`;
}

function isInSurroundings({ anchor }: Link): boolean {
  return [...ancestorsOf(anchor, 8)].some(
    ({ name, attribs }) =>
      name !== 'body' && SURROUNDINGS.test(`${name} ${attribs.id} ${attribs.class}`),
  );
}

/** The links that pass `test`, if enough of them do. */
function preferring(links: Link[], test: (link: Link) => boolean): Link[] {
  const preferred = links.filter(test);
  return preferred.length >= ENOUGH ? preferred : links;
}

function articlesAmong(links: Link[], page: Page): Link[] {
  const headlines = links.filter(({ url, title }) => {
    const { pathname } = new URL(url);
    const isOther = isFrontPage(url) || NOT_A_PAGE.test(pathname) || SECTION.test(pathname);
    return isHeadline(title) && !isOther;
  });
  const { site } = identify(page.url);
  const central = preferring(headlines, (link) => !isInSurroundings(link));
  const sameSite = preferring(central, (link) => link.site === site);
  const own = preferring(sameSite, (link) => link.site === site && Boolean(locate(link.url)));

  const shapes = new Map<string, number>();
  for (const shape of own.map(({ url }) => shapeOf(url))) {
    shapes.set(shape, (shapes.get(shape) ?? 0) + 1);
  }
  const articles = own.filter(({ url }) => {
    const { pathname, search } = new URL(url);
    const isOneOfMany = (shapes.get(shapeOf(url)) ?? 0) >= ENOUGH;
    return isOneOfMany || locate(url) || ARTICLE_ID.test(pathname + search);
  });
  // A lone link to elsewhere, such as a licence in the footer, does not make a list.
  return articles.length >= ENOUGH ? articles : articles.filter((link) => link.site === site);
}

/** Gives each link the time in its row: the largest part of the page that holds no other link. */
function withTimes(links: Link[], now: Date): Item[] {
  const held = new Map<Element, number>();
  for (const { anchor } of links) {
    for (const node of ancestorsOf(anchor, 64)) held.set(node, (held.get(node) ?? 0) + 1);
  }
  return links.map(({ anchor, url, title }) => {
    const row = [...ancestorsOf(anchor, ROW_DEPTH)].findLast((node) => held.get(node) === 1);
    return { url, title, publishedAt: timeIn(row ?? anchor, title, now) };
  });
}

/** Only a part that is little but a time counts: a headline or a summary may mention any day. */
function timeIn(row: Element, title: string, now: Date): Date | undefined {
  for (const child of row.children) {
    const text = textOf(child);
    const isLabel = text.length <= 30 && !text.includes(title) && !title.includes(text);
    const mention = isLabel ? findTimeMention(text, now) : undefined;
    const time = mention?.time ?? (isTag(child) ? timeIn(child, title, now) : undefined);
    if (time) return time;
  }
  return undefined;
}

/** The articles that a page lists. `selector` matches their anchors, or elements that hold them. */
export function findArticleLinks(page: Page, now: Date, selector?: string): Item[] {
  if (!selector) return withTimes(articlesAmong(linksOf(page.named('a'), page), page), now);
  const anchors = page.all(`a:is(${selector}), :is(${selector}) a`);
  return withTimes(linksOf(anchors, page), now);
}
