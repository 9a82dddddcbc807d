import { isTag, isText, type Element } from 'domhandler';
import type { Picture } from './layout';
import type { Page } from './page';
import { namesOf } from './roles';
import { tidy } from './text';

export interface Link {
  url: string;
  text: string;
}

export const MAX_IMAGES = 200;

/** A lazy picture keeps its address in one of these, and a placeholder in `src`. */
const IMAGE_ATTRIBUTES = [
  'data-src',
  'data-original',
  'data-lazy-src',
  'data-lazyload',
  'data-actualsrc',
  'src',
];
const ORNAMENT = /(?<![a-z])(?:logo|icons?|avatar|emoji|qrcode|ewm|spacer|blank|loading)(?![a-z])/i;

const NEXT_PAGE = /^[\W]*(?:下一?[页頁张張]|next page)[\W]*$/i;
const PAGE_PARAMETERS = ['page', 'p', 'pn', 'pageno', 'pageNo', 'pageIndex'];

/** An anchor's own words. Anchors can nest, so those of an inner one are left to it. */
function wordsOf(element: Element): string {
  return element.children
    .map((child) => {
      if (isText(child)) return child.data;
      return isTag(child) && !/^(?:a|script|style)$/.test(child.name) ? wordsOf(child) : '';
    })
    .join('');
}

/** Each address that the page links to, with the longest text that it is given. */
export function findLinks(page: Page): Link[] {
  const texts = new Map<string, string>();
  for (const anchor of page.named('a')) {
    const { href, title = '' } = anchor.attribs;
    const url = href?.startsWith('#') ? undefined : page.resolve(href);
    if (!url) continue;
    const text = tidy(wordsOf(anchor)) || tidy(title);
    if (text.length >= (texts.get(url)?.length ?? 0)) texts.set(url, text);
  }
  return Array.from(texts, ([url, text]) => ({ url, text }));
}

/**
 * Only a crawl asks for links, and resolving them costs as much as the rest. The getter is on a
 * class since one in an object literal makes V8 keep the whole page until a full collection.
 */
export class PageLinks {
  readonly #page: Page;
  #links?: Link[];

  constructor(page: Page) {
    this.#page = page;
  }

  get links(): Link[] {
    return (this.#links ??= findLinks(this.#page));
  }
}

export function findCanonical(page: Page): string | undefined {
  const link = page.named('link').find(({ attribs }) => attribs.rel?.toLowerCase() === 'canonical');
  return page.resolve(link?.attribs.href);
}

export function imagesOf(pictures: Picture[], page: Page): string[] {
  const images = new Set<string>();
  for (const { element } of pictures) {
    const { attribs } = element;
    const address = IMAGE_ATTRIBUTES.map((name) => attribs[name]).find(Boolean) ?? '';
    const isTiny = [attribs.width, attribs.height].some((size) => size && Number(size) < 50);
    const isOrnament = ORNAMENT.test(
      `${namesOf(element)} ${address.slice(address.lastIndexOf('/'))}`,
    );
    const url = isTiny || isOrnament ? undefined : page.resolve(address);
    if (url && images.add(url).size === MAX_IMAGES) break;
  }
  return [...images];
}

/** An address as a document and the number of a page in it: `a_2.html` and `a.html?page=2`. */
function paging(address: string): { document: string; number?: number } {
  const url = new URL(address);
  const parameter = PAGE_PARAMETERS.find((name) =>
    /^\d\d?$/.test(url.searchParams.get(name) ?? ''),
  );
  const path = url.pathname.replace(/\.\w{2,5}$|\/$/, '');
  const suffix = parameter ? undefined : /(?:[_-]|\/(?:page\/)?)(\d\d?)$/.exec(path);
  const number = parameter ? url.searchParams.get(parameter) : suffix?.[1];
  return {
    document: url.host + path.slice(0, suffix?.index),
    number: number ? Number(number) : undefined,
  };
}

/** 下一页 also leads to the next article, so the address must be this one with a later number. */
export function findNextPage(page: Page): string | undefined {
  const candidates = [...page.named('link'), ...page.named('a')].filter((element) => {
    if (element.attribs.rel === 'next') return true;
    const words = element.name === 'a' ? wordsOf(element).trim() : '';
    return words.length < 16 && NEXT_PAGE.test(words);
  });
  if (candidates.length === 0 || !URL.canParse(page.url)) return undefined;
  const here = paging(page.url);
  // With no id beside it, the number in `/news/41.html` is the article's own.
  if (here.number !== undefined && !/\d{3}/.test(page.url.slice(page.url.indexOf('/', 8))))
    return undefined;
  const ownQuery = new URL(page.url).searchParams;
  return candidates
    .flatMap(({ attribs }) => page.resolve(attribs.href) ?? [])
    .find((address) => {
      const next = paging(address);
      const keepsQuery = [...new URL(address).searchParams].every(
        ([name, value]) =>
          PAGE_PARAMETERS.includes(name) || (ownQuery.get(name) ?? value) === value,
      );
      return (
        next.document === here.document && (next.number ?? 0) > (here.number ?? 0) && keepsQuery
      );
    });
}
