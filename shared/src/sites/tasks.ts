import type { CounterKeys, PageRules, Task } from '../api/tasks';
import { locate, siteOfArticle } from './addresses';
import { findList, findSite } from './registry';
import type {
  Alternatives,
  Counted,
  Endpoint,
  Site,
  SiteComment,
  SiteList,
  SiteSearch,
} from './site';

/** The `url` of a list's task. The collector takes its requests from its own adapter. */
export function listAddress(list: SiteList): string {
  const { origin, pathname } = new URL(list.endpoints(new Date())[0].request.url);
  return origin + pathname;
}

/** The `url` of a search's task, which leaves the words out. */
export function searchAddress(search: SiteSearch): string {
  const { origin, pathname } = new URL(search.endpoint('').request.url);
  return origin + pathname;
}

/** False for a hot-list entry or a video, which gets no article task. */
export function hasPage(address: string): boolean {
  return !locate(address)?.pageless;
}

export function countersOf(
  address: string,
  keys: CounterKeys = {},
  now: Date = new Date(),
): Alternatives<Counted>[] {
  const located = locate(address);
  return located?.site.counters?.({ key: located.key, url: located.url, keys }, now) ?? [];
}

export function commentsOf(
  address: string,
  keys: CounterKeys = {},
): Endpoint<SiteComment[]> | undefined {
  const located = locate(address);
  return located?.site.comments?.({ key: located.key, url: located.url, keys });
}

/** The host that a counter task asks first, or nothing when the article has no counter. */
export function counterHost(address: string, keys?: CounterKeys): string | undefined {
  const request = countersOf(address, keys)[0]?.[0].request;
  return request && new URL(request.url).hostname;
}

/** Whether a counter task reads the article's page and not a site's counter. */
export function countsOnPage({ selectors }: PageRules): boolean {
  return Boolean(selectors?.views ?? selectors?.comments);
}

/** The site whose packaged adapter recognises this task. */
export function siteOfTask(task: Task): Site | undefined {
  if (task.kind === 'list') return findList(task.site, task.list) && findSite(task.site);
  if (task.kind === 'search') return findSite(task.site)?.search && findSite(task.site);
  if (task.kind === 'article') return siteOfArticle(task.url);
  if (task.kind === 'counter' && countsOnPage(task)) return siteOfArticle(task.url);
  if (task.kind === 'own-source' && hasPage(task.url)) return undefined;
  return counterHost(task.url, task.keys) ? locate(task.url)?.site : undefined;
}
