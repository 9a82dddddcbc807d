import { identify } from '@newsvane/shared/sites/identity';

/** The same for every address of one article. */
export function articleKey(address: string): string {
  const { site, key, url } = identify(address);
  return key ? `${site}:${key}` : url;
}
