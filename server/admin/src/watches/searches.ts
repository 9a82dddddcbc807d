import type { Watch, WatchSearch } from '@newsvane/shared/api/watches';
import { SITES } from '@newsvane/shared/sites/registry';

export const SEARCHABLE = SITES.filter(({ search }) => search);

/** Those that do not act under the user's own account. */
export const OPEN_SEARCHES = SEARCHABLE.filter(({ search }) => !search?.needsLogin).map(
  ({ id }) => id,
);

export function isSilent({ failure, waitingForBrowser }: WatchSearch): boolean {
  return failure !== null || waitingForBrowser;
}

export function silentSites({ searches }: Watch): string[] {
  return [...new Set(searches.filter(isSilent).map(({ site }) => site))];
}
