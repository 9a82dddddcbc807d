import type { Element } from '../../extract/element';
import type { Page } from '../../extract/page';
import { locate } from '../../sites/addresses';
import { isFrontPage } from '../../sites/clean-address';
import { identify } from '../../sites/identity';
import { findSite } from '../../sites/registry';
import { ancestorsOf, rowFinder, timeIn, titleOf } from './list-row';
import type { Item } from './listing';

/** Fewer links than this are not a list. */
const ENOUGH = 3;
const MAX_ADDRESS_LENGTH = 1000;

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
    if (!address || address.length > MAX_ADDRESS_LENGTH) continue;
    const { url, site } = identify(address);
    const earlier = links.get(url);
    if (url === here || (earlier && isHeadline(earlier.title))) continue;
    const title = titleOf(anchor);
    if (title.length >= (earlier?.title.length ?? 0)) links.set(url, { url, site, title, anchor });
  }
  return [...links.values()];
}

/** What the addresses in one list have in common: their path and query, less the ids. */
function shapeOf(address: string): string {
  const { pathname, searchParams } = new URL(address);
  const folders = pathname.split('/').filter(Boolean).slice(0, -1);
  const path = folders.map((folder) => (/\d/.test(folder) ? '*' : folder)).join('/');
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
  const own = preferring(central, (link) => link.site === site);

  const shapes = new Map<string, number>();
  for (const shape of own.map(({ url }) => shapeOf(url))) {
    shapes.set(shape, (shapes.get(shape) ?? 0) + 1);
  }
  const articles = own.filter(({ url }) => {
    const { pathname, search } = new URL(url);
    // A portal's sections come in families too, and there the adapter tells them from articles.
    const isOneOfMany = !findSite(site) && (shapes.get(shapeOf(url)) ?? 0) >= ENOUGH;
    return isOneOfMany || locate(url) || ARTICLE_ID.test(pathname + search);
  });
  // A lone link to elsewhere, such as a licence in the footer, does not make a list.
  return articles.length >= ENOUGH ? articles : articles.filter((link) => link.site === site);
}

function withTimes(links: Link[], now: Date): Item[] {
  const rowOf = rowFinder(links.map(({ anchor }) => anchor));
  return links.map(({ anchor, url, title }) => ({
    url,
    title,
    publishedAt: timeIn(rowOf(anchor), title, now),
  }));
}

/** The articles that a page lists. `selector` matches their anchors, or elements that hold them. */
export function findArticleLinks(page: Page, now: Date, selector?: string): Item[] {
  if (!selector) return withTimes(articlesAmong(linksOf(page.named('a'), page), page), now);
  const anchors = page.all(`a:is(${selector}), :is(${selector}) a`);
  return withTimes(linksOf(anchors, page), now);
}
