import { MAX_BODY_LENGTH, type SentArticle } from '../api/articles';
import { webAddress } from '../api/fields';
import type { Totals } from '../api/figures';
import { counterKeys, type CounterKeys, type TaskFailure } from '../api/tasks';
import { extractArticle, type ExtractedArticle } from '../extract/article';
import { cleanAddress } from '../sites/clean-address';
import { siteOfHost } from '../sites/registry';
import { blockedBy, toFailure } from './failures';
import { CollectError } from './fetcher';
import { clip, fitName, fitTime, fitTitle, knownFigures } from './fit';
import { ownAddress } from './own-address';
import { ParsedReply } from './reply';

const MAX_IMAGES = 200;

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
    ? new CollectError('empty', 'The page is empty until its scripts run.')
    : new CollectError('not-article', 'The page is not a news article.');
}

/** Throws a `CollectError` unless the page is an article. */
export function readArticlePage(reply: ParsedReply): ArticlePage {
  const { page, now } = reply;
  const site = siteOfHost(new URL(reply.url).hostname);
  const facts = site?.inspect?.(reply) ?? {};
  const stated = facts.address ?? page.attribute('link[rel=canonical]', 'href');
  const sharedAs = site && page.meta('og:url');
  const { url, statesAnother } = ownAddress(reply.url, page.resolve(stated ?? sharedAs));

  // After in-page navigation the scripts and the head still describe the article before.
  const { embedded, counterKeys: keys } = statesAnother ? {} : facts;
  const hints = { selectors: site?.hints, values: embedded };
  const extracted = extractArticle(page, { now, hints });
  refuseUnlessArticle(extracted);

  return {
    article: {
      url,
      title: fitTitle(extracted.title),
      body: clip(extracted.body, MAX_BODY_LENGTH),
      publishedAt: fitTime(extracted.publishedAt),
      source: fitName(extracted.source),
      author: fitName(extracted.author),
      images: extracted.images
        .filter((image) => webAddress.safeParse(image).success)
        .slice(0, MAX_IMAGES)
        .map((image) => cleanAddress(new URL(image))),
    },
    figures: knownFigures(facts.figures),
    counterKeys: counterKeys.safeParse(keys).data,
    statesAnother,
    nextPageUrl: extracted.nextPageUrl,
  };
}

/** Reads a page's HTML, or its serialised DOM, into what may leave the browser. Never throws. */
export function readPage(html: string, url: string, now: Date = new Date()): PageReading {
  try {
    return { outcome: 'article', ...readArticlePage(new ParsedReply(html, url, now)) };
  } catch (error) {
    return { outcome: 'failed', failure: toFailure(error) };
  }
}
