import type { PageHints } from './hints';
import { parsePage, textOf, type Page } from './page';
import { findTime } from './time';

export interface Link {
  url: string;
  text: string;
}

export type Block = 'deleted' | 'login' | 'captcha';

export interface ExtractedArticle {
  isArticle: boolean;
  title: string;
  publishedAt?: Date;
  /** The outlet that the page credits (来源). */
  source?: string;
  author?: string;
  /** Paragraphs, one a line. */
  body: string;
  images: string[];
  /** Every link on the page, once each. */
  readonly links: Link[];
  /** As the page declares it, which may be on any site. */
  canonicalUrl?: string;
  /** Where the same article goes on. */
  nextPageUrl?: string;
  /** What the page shows in place of an article. */
  blocked?: Block;
  /** The page is empty until its scripts run. */
  needsScripts: boolean;
}

export interface ExtractOptions {
  /** When the page was read, for times such as 3小时前. */
  now?: Date;
  hints?: PageHints;
}

export function extractArticle(page: Page, options: ExtractOptions = {}): ExtractedArticle {
  const { now = new Date(), hints: { selectors = {}, values = {} } = {} } = options;
  const hinted = (selector?: string): string | undefined =>
    selector && (page.text(selector) ?? page.attribute(selector, 'content'));
  const holder = values.bodyHtml ? parsePage(values.bodyHtml, page.url) : page;
  const within = selectors.body ? holder.first(selectors.body) : undefined;
  const body = holder.all('p', within).map(textOf).filter(Boolean).join('\n');
  return {
    isArticle: body.length > 50,
    title: values.title ?? hinted(selectors.title) ?? page.text('h1') ?? page.title,
    publishedAt: values.publishedAt ?? findTime(hinted(selectors.time) ?? textOf(page.root), now),
    source: values.source ?? hinted(selectors.source),
    author: values.author ?? hinted(selectors.author),
    body,
    images: holder.all('img', within).flatMap((image) => page.resolve(image.attribs.src) ?? []),
    links: page.named('a').flatMap((anchor) => {
      const url = page.resolve(anchor.attribs.href);
      return url ? { url, text: textOf(anchor) } : [];
    }),
    canonicalUrl: page.resolve(page.attribute('link[rel=canonical]', 'href')),
    needsScripts: body === '' && page.named('script').length > 0,
  };
}
