import { extractWithHints } from '@newsvane/shared/collect/read-page';
import { ParsedReply } from '@newsvane/shared/collect/reply';
import type { LabelledPage } from '../eval/extraction-corpus';

/** What the row `extraction` bundles and times. */
export function extractPage({ html, labels }: LabelledPage): unknown {
  return extractWithHints(new ParsedReply(html, labels.url, new Date()));
}
