import { isTag, isText, type Element } from 'domhandler';
import type { Page } from './page';
import { tidy } from './text';

export interface Link {
  url: string;
  text: string;
}

/** An anchor's own words. Anchors can nest, so those of an inner one are left to it. */
export function wordsOf(element: Element): string {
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
