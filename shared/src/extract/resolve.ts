import '@exodus/bytes/encoding.js';
import { percentEncodeAfterEncoding } from '@exodus/bytes/whatwg.js';

const QUERY = /^([^?#]*\?)([^#]*)/;
const NON_ASCII = /[^\0-\x7f]+/g;
/** What the URL standard escapes in a query, besides controls and bytes over 127. */
const QUERY_ESCAPES = ' "#\'<>';

/** A link's query is sent in its page's encoding, and the rest in UTF-8. `URL` knows only that. */
function withEncodedQuery(href: string, encoding: string): string {
  if (/^utf-/i.test(encoding)) return href;
  const encode = (text: string): string =>
    percentEncodeAfterEncoding(encoding, text, QUERY_ESCAPES);
  return href.replace(QUERY, (_, start: string, query: string) => {
    return start + query.replace(NON_ASCII, encode);
  });
}

/** The absolute http(s) address that a link leads to, as a browser resolves it. */
export function resolveLink(
  href: string | undefined,
  base: string,
  encoding: string,
): string | undefined {
  if (!href) return undefined;
  try {
    const address = new URL(withEncodedQuery(href, encoding), base).href;
    return /^https?:/.test(address) ? address : undefined;
  } catch {
    return undefined;
  }
}
