import { MAX_BODY_LENGTH } from '../api/articles';
import type { FailureCause } from '../api/tasks';
import { extractArticle } from '../extract/article';
import { locate } from '../sites/addresses';
import { siteOfHost } from '../sites/registry';
import { fetchReply, type Collector, type Harvest } from './ask';
import { CollectError } from './fetcher';
import { clip } from './fit';
import { readArticlePage } from './read-page';

const MAX_PAGES = 20;

/** Trying again would not bring such a page, so the article is kept without it. */
const LASTING: FailureCause[] = ['gone', 'refused', 'redirect', 'login', 'forbidden'];

/** The text of the pages after the first, one entry a page. */
async function laterPages(
  firstUrl: string,
  secondUrl: string | undefined,
  collector: Collector,
): Promise<string[]> {
  const { hostname } = new URL(firstUrl);
  const hints = { selectors: siteOfHost(hostname)?.hints };
  const visited = new Set([firstUrl]);
  const bodies: string[] = [];
  let url = secondUrl;
  try {
    while (url && new URL(url).hostname === hostname && !visited.has(url)) {
      if (visited.add(url).size > MAX_PAGES) break;
      const reply = await fetchReply({ url }, collector);
      const extracted = extractArticle(reply.page, { now: reply.now, hints });
      if (extracted.blocked) break;
      bodies.push(extracted.body);
      url = extracted.nextPageUrl;
    }
  } catch (error) {
    if (!(error instanceof CollectError && LASTING.includes(error.reason))) throw error;
  }
  return bodies;
}

export async function runArticle(task: { url: string }, collector: Collector): Promise<Harvest> {
  const reply = await fetchReply({ url: task.url }, collector);
  if (locate(task.url) && new URL(reply.url).pathname === '/') {
    throw new CollectError('gone', 'The article now leads to the front page.');
  }
  const { article, figures, counterKeys, nextPageUrl } = readArticlePage(reply);
  const bodies = new Set([article.body, ...(await laterPages(reply.url, nextPageUrl, collector))]);
  return {
    article: { ...article, body: clip([...bodies].filter(Boolean).join('\n'), MAX_BODY_LENGTH) },
    counterKeys,
    readings: figures ? [{ url: article.url, ...figures, observedAt: reply.now.toJSON() }] : [],
  };
}
