import { MAX_BODY_LENGTH } from '../api/articles';
import type { FailureCause, PageRules, TaskOf } from '../api/tasks';
import { extractArticle } from '../extract/article';
import { isFrontPage } from '../sites/clean-address';
import { fetchReply, type Collector, type Harvest } from './ask';
import { CollectError } from './fetcher';
import { clip } from './fit';
import type { ParsedReply } from './reply';
import { readArticlePage, selectorsFor } from './read-page';

const MAX_PAGES = 20;

/** Trying again would not bring such a page, so the article is kept without it. */
const LASTING: FailureCause[] = ['gone', 'refused', 'robots', 'redirect', 'login', 'forbidden'];

/** The text of the pages after the first, one entry a page. */
async function laterPages(
  [firstUrl, secondUrl]: [string, string | undefined],
  { selectors, inTab }: PageRules,
  collector: Collector,
): Promise<string[]> {
  const { hostname } = new URL(firstUrl);
  const hints = { selectors: selectorsFor(firstUrl, selectors) };
  const visited = new Set([firstUrl]);
  const bodies: string[] = [];
  let url = secondUrl;
  try {
    while (url && new URL(url).hostname === hostname && !visited.has(url)) {
      if (visited.add(url).size > MAX_PAGES) break;
      const reply = await fetchReply({ url, inTab }, collector);
      const extracted = extractArticle(reply.page, { now: reply.now, hints });
      if (extracted.blocked) break;
      // A site may give its last page again for any higher number.
      if (extracted.body && bodies.includes(extracted.body)) break;
      bodies.push(extracted.body);
      url = extracted.nextPageUrl;
    }
  } catch (error) {
    if (!(error instanceof CollectError && LASTING.includes(error.reason))) throw error;
  }
  return bodies;
}

/** An article's whole text, from that of its first page and the pages that follow it. */
export async function wholeBody(
  first: { url: string; body: string; nextPageUrl?: string },
  rules: PageRules,
  collector: Collector,
): Promise<string> {
  const rest = await laterPages([first.url, first.nextPageUrl], rules, collector);
  return clip([...new Set([first.body, ...rest])].filter(Boolean).join('\n'), MAX_BODY_LENGTH);
}

async function fetchPage(
  { url, inTab }: TaskOf<'article' | 'counter'>,
  collector: Collector,
): Promise<ParsedReply> {
  const reply = await fetchReply({ url, inTab }, collector);
  if (isFrontPage(reply.url) && !isFrontPage(url)) {
    throw new CollectError('gone', 'The article now leads to the front page.');
  }
  return reply;
}

export async function runArticle(task: TaskOf<'article'>, collector: Collector): Promise<Harvest> {
  const reply = await fetchPage(task, collector);
  const { article, figures, counterKeys, nextPageUrl } = readArticlePage(reply, task.selectors);
  const first = { url: reply.url, body: article.body, nextPageUrl };
  return {
    article: { ...article, body: await wholeBody(first, task, collector) },
    counterKeys,
    readings: figures ? [{ url: article.url, ...figures, observedAt: reply.now.toJSON() }] : [],
  };
}

/** Reads the counts that the user's selectors point to on an article's page. */
export async function runPageCounter(
  task: TaskOf<'counter'>,
  collector: Collector,
): Promise<Harvest> {
  const reply = await fetchPage(task, collector);
  const { article, figures } = readArticlePage(reply, task.selectors);
  const { views, comments } = task.selectors ?? {};
  if (![views, comments].some((selector) => selector && reply.page.first(selector))) {
    throw new CollectError('format', 'Nothing on the page matches the selector for its count.');
  }
  const observedAt = reply.now.toJSON();
  return { readings: figures ? [{ url: article.url, ...figures, observedAt }] : [] };
}
