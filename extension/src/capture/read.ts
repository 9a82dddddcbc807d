import { readPage, type PageReading } from '@newsvane/shared/collect/read-page';
import { articleKey } from '../outbox/article-key';
import type { Snapshot } from './snapshot';
import type { Trail } from './trail';

// A browser's own serialisation is regular enough for patterns.
const SCRIPT_OR_METADATA = /<script\b[^]*?<\/script>|<(?:meta|link)\b[^>]*>/g;
const ROOT_TAG = /^<html\b[^>]*>/;

/** After in-page navigation these still describe the article that the document was served with. */
function withoutServedData(html: string): string {
  return html.replace(ROOT_TAG, '<html>').replace(SCRIPT_OR_METADATA, '');
}

export function readSnapshot(
  { url, servedUrl, html, encoding }: Snapshot,
  trail: Trail = [],
): PageReading {
  const key = articleKey(url);
  const keysShown = [articleKey(servedUrl), ...trail.map((sighting) => sighting.key)];
  const hasNavigated = keysShown.some((shown) => shown !== key);
  return readPage(hasNavigated ? withoutServedData(html) : html, url, new Date(), encoding);
}
