import { MAX_BODY_LENGTH, type SentArticle } from '../api/articles';
import { webAddress } from '../api/fields';
import type { Totals } from '../api/figures';
import {
  counterKeys,
  type CounterKeys,
  type SourceSelectors,
  type TaskFailure,
} from '../api/tasks';
import { extractArticle, type ExtractedArticle } from '../extract/article';
import type { PageHints } from '../extract/hints';
import { findCanonical } from '../extract/links';
import { locate } from '../sites/addresses';
import { cleanAddress } from '../sites/clean-address';
import type { PageFacts } from '../sites/site';
import { blockedBy, needsScripts, toFailure } from './failures';
import { CollectError } from './fetcher';
import { clip, fitName, fitTime, fitTitle, knownFigures } from './fit';
import { selectedCounts } from './own/selectors';
import { pageAddress, type PageAddress } from './page-address';
import { ParsedReply } from './reply';

export interface ArticlePage {
  article: SentArticle & { url: string; body: string };
  /** The counts that the page shows, if it shows any. */
  figures?: Totals;
  counterKeys?: CounterKeys;
  /** The page calls itself another article, as it does midway through in-page navigation. */
  statesAnother: boolean;
  nextPageUrl?: string;
}

export type PageReading =
  ({ outcome: 'article' } & ArticlePage) | { outcome: 'failed'; failure: TaskFailure };

function refuseUnlessArticle(extracted: ExtractedArticle): void {
  if (extracted.blocked) throw blockedBy(extracted.blocked);
  if (extracted.isArticle && extracted.title.trim()) return;
  throw extracted.needsScripts
    ? needsScripts()
    : new CollectError('not-article', 'The page is not a news article.');
}

/** The user's selectors over the adapter's. */
export function selectorsFor(url: string, own: SourceSelectors = {}): PageHints['selectors'] {
  // A hinted body makes a page an article, so hints are only for an article's address.
  const hints = locate(url)?.site.hints;
  return {
    ...hints,
    title: own.title ?? hints?.title,
    body: own.body ?? hints?.body,
    time: own.time ?? hints?.time,
  };
}

function inspect(reply: ParsedReply): PageFacts & PageAddress {
  const { page } = reply;
  const site = locate(reply.url)?.site;
  const facts = site?.inspect?.(reply) ?? {};
  const stated = facts.address ?? findCanonical(page) ?? (site && page.meta('og:url'));
  const address = pageAddress(reply.url, page.resolve(stated));
  // After in-page navigation the scripts and the head still describe the article before.
  return address.statesAnother ? { figures: facts.figures, ...address } : { ...facts, ...address };
}

/** The extractor's findings with the adapter's help, whether or not the page is an article. */
export function extractWithHints(
  reply: ParsedReply,
  own: SourceSelectors = {},
  { embedded }: PageFacts = inspect(reply),
): ExtractedArticle {
  const values = own.title || own.body || own.time ? undefined : embedded;
  const hints = { selectors: selectorsFor(reply.url, own), values };
  return extractArticle(reply.page, { now: reply.now, hints });
}

/** Throws a `CollectError` unless the page is an article. */
export function readArticlePage(reply: ParsedReply, own: SourceSelectors = {}): ArticlePage {
  const facts = inspect(reply);
  const extracted = extractWithHints(reply, own, facts);
  refuseUnlessArticle(extracted);

  return {
    article: {
      url: facts.url,
      title: fitTitle(extracted.title),
      body: clip(extracted.body, MAX_BODY_LENGTH),
      publishedAt: fitTime(extracted.publishedAt),
      source: fitName(extracted.source),
      author: fitName(extracted.author),
      images: extracted.images
        .filter((image) => webAddress.safeParse(image).success)
        .map((image) => cleanAddress(new URL(image))),
    },
    figures: knownFigures({ ...facts.figures, ...selectedCounts(reply, own) }),
    counterKeys: counterKeys.safeParse(facts.counterKeys).data,
    statesAnother: facts.statesAnother,
    nextPageUrl: extracted.nextPageUrl,
  };
}

/** Reads a page's HTML, or its serialised DOM, into what may leave the browser. Never throws. */
export function readPage(
  html: string,
  url: string,
  now: Date = new Date(),
  encoding?: string,
): PageReading {
  try {
    return { outcome: 'article', ...readArticlePage(new ParsedReply(html, url, now, encoding)) };
  } catch (error) {
    return { outcome: 'failed', failure: toFailure(error) };
  }
}
