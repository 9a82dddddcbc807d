import { findPublisher, PUBLISHERS } from './publishers';
import { findList, findSite, SITES } from './registry';
import type { Names } from './site';

const namedSites = [
  ...PUBLISHERS.map(({ domain, ...names }) => ({ id: domain, domains: [], ...names })),
  ...SITES,
];

const siteBySource = new Map(
  namedSites.flatMap(({ id, name, domains, aliases = [] }) =>
    [id, name.zh, name.en, ...domains, ...aliases].map((source) => [source.toLowerCase(), id]),
  ),
);

/** The site that a `source` stands for when there is no address: 微博 and weibo are one. */
export function siteOfSource(source: string): string {
  return siteBySource.get(source.toLowerCase()) ?? source;
}

function inLocale(names: Names, locale: string): string {
  return locale.startsWith('zh') ? names.zh : names.en;
}

/** A site that we do not know goes by its domain. */
export function siteName(site: string, locale: string): string {
  const names = (findSite(site) ?? findPublisher(site))?.name;
  return names ? inLocale(names, locale) : site;
}

export function listName(site: string, list: string, locale: string): string {
  const names = findList(site, list)?.name;
  return names ? inLocale(names, locale) : list;
}

/** Names a reading's `list`, which is `SITE/LIST` or whatever an imported file called it. */
export function readingListName(list: string, locale: string): string {
  const [site = '', listId = ''] = list.split('/');
  if (!findList(site, listId)) return siteName(siteOfSource(list), locale);
  return `${siteName(site, locale)} · ${listName(site, listId, locale)}`;
}
