import type { PageRules } from '@newsvane/shared/api/tasks';
import { locate, siteOfArticle } from '@newsvane/shared/sites/addresses';
import { findList, findSite } from '@newsvane/shared/sites/registry';
import { counterHost, listAddress, searchAddress } from '@newsvane/shared/sites/tasks';
import type { NewTask } from '../queue/enqueue';
import type { StoredSource } from './tables';

export type Run = Omit<NewTask, 'key' | 'dueAt'>;

function ownRun({ site, selectors, loadInTab, counterKeys }: StoredSource, url: string): Run {
  const topicHost = locate(url)?.pageless && counterHost(url);
  if (topicHost) {
    return {
      kind: 'list',
      url,
      host: topicHost,
      site,
      details: { keys: counterKeys ?? undefined },
    };
  }
  // No adapter vouches for the address, so a browser must have been granted its very host.
  const { host } = new URL(url);
  const details = { selectors: selectors ?? undefined, inTab: loadInTab };
  return { kind: 'list', url, host, site: host, browserOnly: loadInTab, details };
}

function searchRun(site: string, words: string): Run | undefined {
  const search = findSite(site)?.search;
  if (!search) return undefined;
  const url = searchAddress(search);
  const { host } = new URL(url);
  return { kind: 'search', url, host, site, browserOnly: search.needsLogin, details: { words } };
}

/** What a collector must do to poll a source. Nothing for a list that is no longer packaged. */
export function runOf(source: StoredSource): Run | undefined {
  if (source.url) return ownRun(source, source.url);
  if (source.words) return searchRun(source.site, source.words);
  const list = findList(source.site, source.list ?? '');
  if (!list) return undefined;
  const url = listAddress(list);
  return {
    kind: 'list',
    url,
    host: new URL(url).host,
    site: source.site,
    browserOnly: list.needsLogin,
    details: { list: list.id },
  };
}

/** How to read an article that a source listed. A browser opens tabs only on the source's host. */
export function rulesFor({ url, selectors, loadInTab }: StoredSource, address: string): PageRules {
  if (!url) return {};
  const isOnItsHost = new URL(address).host === new URL(url).host && !siteOfArticle(address);
  return { selectors: selectors ?? undefined, inTab: loadInTab && isOnItsHost };
}
