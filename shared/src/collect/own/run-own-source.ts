import { webAddress } from '../../api/fields';
import { MAX_LIST_ROWS, MAX_SUMMARY_LENGTH, type FoundSource, type TaskOf } from '../../api/tasks';
import { extractArticle } from '../../extract/article';
import type { Page } from '../../extract/page';
import { locate } from '../../sites/addresses';
import { isFrontPage } from '../../sites/clean-address';
import { identify } from '../../sites/identity';
import { fetchReply, type Collector, type Harvest } from '../ask';
import { blockedBy, needsScripts } from '../failures';
import { CollectError } from '../fetcher';
import { clip, fitName, fitTime, fitTitle } from '../fit';
import type { ParsedReply } from '../reply';
import { runCounter } from '../run-counter';
import { isStale, surveyOf } from '../survey';
import { readFeed } from './feed';
import { findArticleLinks } from './list-page';
import { formatOf, type Item } from './listing';
import { readSitemap } from './sitemap';

type OwnSourceTask = TaskOf<'own-source'>;

interface Source extends FoundSource {
  items: Item[];
}

const FEED_LINKS =
  'link[rel~=alternate]:is([type*=rss], [type*=atom], [type="application/feed+json"])';
const FEED_ADDRESS = /(?:\/(?:feed|rss|atom)(?:\/|\.xml)?|\/rss\/[\w-]+\.xml|\.(?:rss|atom))$/i;
const MAX_FEEDS_TRIED = 2;

const isAddress = (url: string): boolean => webAddress.safeParse(url).success;

function feedsOf(page: Page): string[] {
  const addresses = (selector: string): string[] =>
    page.all(selector).flatMap(({ attribs }) => page.resolve(attribs.href) ?? []);
  const linked = addresses('a[href]').filter((url) => FEED_ADDRESS.test(url));
  return [...new Set([...addresses(FEED_LINKS), ...linked])]
    .filter((url) => isAddress(url) && !/comments/i.test(url))
    .slice(0, 10);
}

/** A section's page often offers the whole site's feed, and many feeds were abandoned years ago. */
function canReplace(feed: Source, page: Source, now: Date): boolean {
  if (page.items.length === 0) return feed.items.length > 0;
  if (feed.items.length === 0 || isStale(surveyOf(feed.items, now), now)) return false;
  const onPage = new Set(page.items.map(({ url }) => new URL(url).pathname));
  const newest = feed.items.slice(0, 10);
  const shared = newest.filter(({ url }) => onPage.has(new URL(url).pathname));
  return isFrontPage(page.url) || shared.length >= 0.8 * newest.length;
}

async function offeredFeed(page: Source, collector: Collector): Promise<Source | undefined> {
  for (const url of page.feeds?.slice(0, MAX_FEEDS_TRIED) ?? []) {
    // A feed that fails leaves the page itself to be read.
    const feed = await fetchReply({ url }, collector)
      .then((reply) => feedSource(url, reply))
      .catch(() => undefined);
    if (feed && canReplace(feed, page, collector.now())) return { ...feed, feeds: page.feeds };
  }
  return undefined;
}

function feedSource(url: string, reply: ParsedReply): Source {
  return { format: 'feed', url, ...readFeed(reply.body, reply.url, reply.now) };
}

function whyEmpty({ page, now }: ParsedReply, task: OwnSourceTask): CollectError {
  const extracted = extractArticle(page, { now });
  if (extracted.blocked) return blockedBy(extracted.blocked);
  if (extracted.needsScripts && !task.inTab) return needsScripts();
  return task.selectors?.links
    ? new CollectError('empty', 'No link on the page matches the selector.')
    : new CollectError('empty', 'No links to articles were found on the page.');
}

async function readSource(task: OwnSourceTask, collector: Collector): Promise<Source> {
  const { url, inTab, selectors } = task;
  const reply = await fetchReply({ url, inTab }, collector);
  const format = formatOf(reply.body);
  if (format === 'feed') return feedSource(url, reply);
  if (format === 'sitemap') return { format, url, items: await readSitemap(reply, collector) };

  const { page, now } = reply;
  const items = findArticleLinks(page, now, selectors?.links);
  const source = { format, url, title: page.title, feeds: feedsOf(page), items };
  const feed = task.discover && !selectors?.links && (await offeredFeed(source, collector));
  if (feed) return feed;
  if (items.length === 0) throw whyEmpty(reply, task);
  return source;
}

/** Each article once, under the address that it is stored by. */
function distinct(items: Item[]): Item[] {
  const byIdentity = new Map<string, Item>();
  for (const item of items) {
    const { site, key, url } = identify(item.url);
    const name = key ? `${site} ${key}` : url;
    if (isAddress(url) && !byIdentity.has(name)) byIdentity.set(name, { ...item, url });
    if (byIdentity.size === MAX_LIST_ROWS) break;
  }
  return [...byIdentity.values()];
}

export async function runOwnSource(task: OwnSourceTask, collector: Collector): Promise<Harvest> {
  const topic = locate(task.url);
  if (topic?.pageless) {
    const found = { format: 'topic', url: topic.url, title: fitName(topic.title) } as const;
    const counted = await runCounter(task, collector);
    const heat = Number(counted.readings?.at(-1)?.topicViews);
    return { ...counted, found, survey: surveyOf([{ url: topic.url, heat }], collector.now()) };
  }

  const { items: all, ...found } = await readSource(task, collector);
  const items = distinct(all);
  if (items.length === 0) throw new CollectError('empty', `The ${found.format} has no items.`);
  return {
    found: { ...found, title: fitName(found.title) },
    survey: surveyOf(items, collector.now()),
    listed: items.map(({ url, title, publishedAt, source, summary }) => ({
      url,
      title: title && fitTitle(title),
      publishedAt: fitTime(publishedAt),
      source: fitName(source),
      summary: summary && clip(summary, MAX_SUMMARY_LENGTH),
    })),
  };
}
