import { getEncoding } from 'encoding-sniffer/sniffer';

export interface Decoded {
  text: string;
  /** What the bytes were in, which is also what a browser sends the queries of their links in. */
  encoding: string;
}

export function charsetOf(contentType: string | null | undefined): string | undefined {
  return /charset="?([\w-]+)/i.exec(contentType ?? '')?.[1];
}

/** Decodes a page as a browser would. `charset` is the one that the HTTP header names. */
export function decodeHtml(bytes: Uint8Array, charset?: string): Decoded {
  const encoding = getEncoding(bytes, {
    transportLayerEncodingLabel: charset,
    defaultEncoding: 'utf-8',
    maxBytes: charset ? 1024 : 16_384,
  });
  // The standard has one decoder for both, but Node's GBK lacks the rare characters of some names.
  return {
    text: new TextDecoder(encoding === 'GBK' ? 'gb18030' : encoding).decode(bytes),
    encoding,
  };
}
