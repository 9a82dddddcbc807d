import { unescape } from 'node:querystring';

function unescapeQuery(query: string, encoding: string): string {
  const bytes = query.replace(/%([\da-f]{2})/gi, (_, code: string) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
  return new TextDecoder(encoding).decode(Buffer.from(bytes, 'latin1'));
}

/** An address as its page's author would write it. A query is escaped in that page's encoding. */
export function readable(address: string, encoding = 'utf-8'): string {
  const start = address.indexOf('?');
  if (start < 0 || /^utf-/i.test(encoding)) return unescape(address);
  return unescape(address.slice(0, start)) + unescapeQuery(address.slice(start), encoding);
}
