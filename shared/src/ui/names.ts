import * as names from '../sites/names';
import { language } from './i18n';
import { word } from './words';

export function siteName(site: string): string {
  return site ? names.siteName(site, language.value) : word('noSite');
}

export function listName(site: string, list: string): string {
  return names.listName(site, list, language.value);
}

export function readingListName(list: string): string {
  return names.readingListName(list, language.value);
}
