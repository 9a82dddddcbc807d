import type { CounterKeys } from '@newsvane/shared/api/tasks';
import { siteOfArticle } from '@newsvane/shared/sites/addresses';
import { identify, type Identity } from '@newsvane/shared/sites/identity';
import { counterHost } from '@newsvane/shared/sites/tasks';
import { digestOf } from '../../db/digest';
import type { NewTask } from '../queue/enqueue';
import type { Sample } from './reading-times';

/** The same for every form of one page's address. */
export function nameOf({ site, key, url }: Identity): string {
  return key ? `${site} ${key}` : url.replace(/^https?:/, '');
}

/** Fetches the page at an address, once whichever of its forms is given. */
export function articleTask(address: string, dueAt: Date): NewTask {
  const identity = identify(address);
  const { url } = identity;
  const { host, hostname } = new URL(url);
  return {
    kind: 'article',
    key: digestOf('article', nameOf(identity)),
    url,
    host,
    site: siteOfArticle(url)?.id ?? hostname,
    dueAt,
  };
}

export interface CountedArticle {
  articleId: number;
  url: string;
  keys?: CounterKeys;
  last?: Sample;
}

/** Reads an article's counter: one task, or none where its site has no counter. */
export function counterTasks(article: CountedArticle, dueAt: Date): NewTask[] {
  const { articleId, keys, last } = article;
  const host = counterHost(article.url, keys);
  if (!host) return [];
  const { site, url } = identify(article.url);
  const key = digestOf('counter', String(articleId));
  return [{ kind: 'counter', key, url, host, site, dueAt, articleId, details: { keys, last } }];
}
