import type { CounterKeys, PageRules } from '@newsvane/shared/api/tasks';
import { siteOfArticle } from '@newsvane/shared/sites/addresses';
import { identify, type Identity } from '@newsvane/shared/sites/identity';
import { counterHost, countsOnPage } from '@newsvane/shared/sites/tasks';
import { digestOf } from '../../db/digest';
import type { NewTask } from '../queue/enqueue';
import type { Sample } from './reading-times';

/** The same for every form of one page's address. */
export function nameOf({ site, key, url }: Identity): string {
  return key ? `${site} ${key}` : url.replace(/^https?:/, '');
}

/** Fetches the page at an address, once whichever of its forms is given. */
export function articleTask(address: string, dueAt: Date, rules: PageRules = {}): NewTask {
  const identity = identify(address);
  const { url } = identity;
  const { host } = new URL(url);
  return {
    kind: 'article',
    key: digestOf('article', nameOf(identity)),
    url,
    host,
    site: siteOfArticle(url)?.id ?? host,
    dueAt,
    browserOnly: rules.inTab,
    details: { selectors: rules.selectors, inTab: rules.inTab },
  };
}

export interface CountedArticle {
  articleId: number;
  url: string;
  keys?: CounterKeys;
  last?: Sample;
  /** The task or the source that led to it, whose rules may point to counts on its page. */
  origin?: { sourceId: number | null; details: PageRules };
}

function pageCounterTasks(
  { articleId, url, last, origin }: CountedArticle,
  dueAt: Date,
): NewTask[] {
  if (!origin || !countsOnPage(origin.details)) return [];
  const { sourceId } = origin;
  const page = articleTask(url, dueAt, origin.details);
  const details = { ...page.details, last };
  return [{ ...page, kind: 'counter', key: counterKey(articleId), articleId, sourceId, details }];
}

export function counterKey(articleId: number): Buffer {
  return digestOf('counter', String(articleId));
}

/** Reads an article's counter: one task, or none where neither its site nor its page has one. */
export function counterTasks(article: CountedArticle, dueAt: Date): NewTask[] {
  const { articleId, keys, last } = article;
  const host = counterHost(article.url, keys);
  if (!host) return pageCounterTasks(article, dueAt);
  const { site, url } = identify(article.url);
  const key = counterKey(articleId);
  return [{ kind: 'counter', key, url, host, site, dueAt, articleId, details: { keys, last } }];
}
