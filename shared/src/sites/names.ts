import { findList, findSite } from './registry';
import type { Names } from './site';

function inLocale(names: Names, locale: string): string {
  return locale.startsWith('zh') ? names.zh : names.en;
}

/** A site without an adapter goes by its domain. */
export function siteName(site: string, locale: string): string {
  const names = findSite(site)?.name;
  return names ? inLocale(names, locale) : site;
}

export function listName(site: string, list: string, locale: string): string {
  const names = findList(site, list)?.name;
  return names ? inLocale(names, locale) : list;
}

/** Names a reading's `list`, which is `SITE/LIST` or whatever an imported file called it. */
export function readingListName(list: string, locale: string): string {
  const [site = '', listId = ''] = list.split('/');
  if (!findList(site, listId)) return siteName(list, locale);
  return `${siteName(site, locale)} · ${listName(site, listId, locale)}`;
}
