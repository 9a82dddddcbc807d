import { isElement, type Element } from './element';
import type { Page } from './page';
import { tidy } from './text';

export interface Link {
  url: string;
  text: string;
}

/** An anchor's own words. Anchors can nest, so those of an inner one are left to it. */
export function wordsOf(element: Element): string {
  let words = '';
  for (const child of element.children) {
    if (!isElement(child)) words += child;
    else if (!/^(?:a|script|style)$/.test(child.name)) words += wordsOf(child);
  }
  return words;
}

/** Each address that the page links to, with the longest text that it is given. */
export function findLinks(page: Page): Link[] {
  const texts = new Map<string, string>();
  for (const anchor of page.named('a')) {
    const href = anchor.attribute('href');
    const url = href?.startsWith('#') ? undefined : page.resolve(href);
    if (!url) continue;
    const text = tidy(wordsOf(anchor)) || tidy(anchor.attribute('title') ?? '');
    if (text.length >= (texts.get(url)?.length ?? 0)) texts.set(url, text);
  }
  return Array.from(texts, ([url, text]) => ({ url, text }));
}

export function findCanonical(page: Page): string | undefined {
  const link = page
    .named('link')
    .find((each) => each.attribute('rel')?.toLowerCase() === 'canonical');
  return page.resolve(link?.attribs.href);
}
