import { entryOf } from '@newsvane/shared/values/collections';

// A pass over an archive looks a site up for every article, and a place in an array is found many
// times faster than a name in a map. The numbers hold only within this process.

export const NO_SITE = -1;

const numbers = new Map<string, number>();
const names: string[] = [];

export function numberOfSite(site: string): number {
  return entryOf(numbers, site, () => names.push(site) - 1);
}

export function siteNumbered(number: number): string {
  return names[number] ?? '';
}
