import type { Element } from './element';
import type { Page } from './page';
import { tidy } from './text';
import { findTime } from './time';

/** What an adapter knows about a page. A hint that finds nothing leaves its field to the rules. */
export interface PageHints {
  /** CSS selectors. A `<meta>` gives its `content`; `remove` drops parts of the page. */
  selectors?: Partial<Record<'title' | 'time' | 'source' | 'author' | 'body' | 'remove', string>>;
  /** Ready values, such as those in the page's embedded JSON. They win over selectors. */
  values?: {
    title?: string;
    publishedAt?: Date;
    source?: string;
    author?: string;
    bodyHtml?: string;
    images?: string[];
  };
}

type Hinted = NonNullable<PageHints['values']> & { bodyParts: Element[]; removed: Set<Element> };

/** Without those that are inside another, whose text would be read twice. */
function outermost(elements: Element[]): Element[] {
  const all = new Set<unknown>(elements);
  return elements.filter((element) => {
    let ancestor = element.parent;
    while (ancestor && !all.has(ancestor)) ancestor = ancestor.parent;
    return !ancestor;
  });
}

/** What the hints find on this page. */
export function applyHints(
  page: Page,
  { selectors = {}, values = {} }: PageHints,
  now: Date,
): Hinted {
  const all = (selector?: string): Element[] => (selector ? page.all(selector) : []);
  const text = (field: 'title' | 'time' | 'source' | 'author'): string | undefined => {
    const selector = selectors[field];
    return selector ? (page.text(selector) ?? page.attribute(selector, 'content')) : undefined;
  };
  const name = (field: 'title' | 'source' | 'author'): string | undefined =>
    tidy(values[field] ?? '') || text(field);

  return {
    title: name('title'),
    publishedAt: values.publishedAt ?? findTime(text('time') ?? '', now),
    source: name('source')?.replace(/^(?:本文|文章)?[来來]源 ?[:：] ?/, '') || undefined,
    author: name('author')?.replace(/^作者 ?[:：] ?/, '') || undefined,
    images: values.images?.length
      ? values.images.flatMap((url) => page.resolve(url) ?? [])
      : undefined,
    bodyHtml: values.bodyHtml,
    bodyParts: outermost(all(selectors.body)),
    removed: new Set(all(selectors.remove)),
  };
}
