import * as names from '../sites/names';
import { language } from './i18n';

export function siteName(site: string): string {
  return names.siteName(site, language.value);
}

export function listName(site: string, list: string): string {
  return names.listName(site, list, language.value);
}

export function readingListName(list: string): string {
  return names.readingListName(list, language.value);
}
