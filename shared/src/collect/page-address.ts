import { locate } from '../sites/addresses';
import { identify } from '../sites/identity';

export interface PageAddress {
  url: string;
  /** The page calls itself another article, as it does midway through in-page navigation. */
  statesAnother: boolean;
}

/** Sites often name their front page, a section or a bare script as every article's canonical. */
function isTooGeneral(canonical: URL, address: URL): boolean {
  if (address.hash !== canonical.hash) return true;
  if (canonical.search) return false;
  if (canonical.pathname === address.pathname) {
    return address.search !== '' && !/\d{3}|\w-\w+-\w/.test(canonical.pathname);
  }
  const isAncestor = address.pathname.startsWith(canonical.pathname.replace(/index\.\w+$/, ''));
  return isAncestor && !/\d{5}|\w-\w+-\w/.test(canonical.pathname);
}

/** The address to keep for a page that was read at `address` and names `stated` as its own. */
export function pageAddress(address: string, stated: string | undefined): PageAddress {
  const own = identify(address);
  const claim = stated ? identify(stated) : undefined;
  const unchanged = { url: own.url, statesAnother: false };
  if (claim?.site !== own.site || locate(claim.url)?.opaque) return unchanged;

  if (own.key && !locate(address)?.opaque) {
    return { url: own.url, statesAnother: claim.key !== undefined && claim.key !== own.key };
  }
  const isBetter = claim.key ?? (!own.key && !isTooGeneral(new URL(claim.url), new URL(own.url)));
  return isBetter ? { url: claim.url, statesAnother: false } : unchanged;
}
