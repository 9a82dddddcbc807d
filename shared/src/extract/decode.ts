import { getEncoding } from 'encoding-sniffer/sniffer';

/** Decodes a page as a browser would. `charset` is the one that the HTTP header names. */
export function decodeHtml(bytes: Uint8Array, charset?: string): string {
  const encoding = getEncoding(bytes, {
    transportLayerEncodingLabel: charset,
    defaultEncoding: 'utf-8',
    maxBytes: charset ? 1024 : 16_384,
  });
  // The standard has one decoder for both, but Node's GBK lacks the rare characters of some names.
  return new TextDecoder(encoding === 'GBK' ? 'gb18030' : encoding).decode(bytes);
}
