import type { Trigger } from '@newsvane/shared/api/alerts';
import type { Delivery } from '@newsvane/shared/api/channels';
import type { StorySummary } from '@newsvane/shared/api/stories';

/** One story, or one notice. All of its text is plain, and each service escapes it in its way. */
export interface Item {
  title: string;
  url: string | null;
  lines: string[];
  /** The same facts for a program. Only the webhook sends them. */
  story?: Pick<StorySummary, 'id' | 'state' | 'articleCount' | 'sites' | 'totals' | 'coverage'>;
  triggers?: Trigger[];
  riskWords?: string[];
}

export interface Message {
  kind: Delivery['kind'];
  title: string;
  watch?: { id: number; name: string };
  items: Item[];
}

export interface Attachment {
  name: string;
  contentType: string;
  content: Buffer;
}

/** Items as plain text, with a blank line between them. */
export function plainText(items: readonly Item[]): string {
  const blocks = items.map(({ title, lines, url }) => [title, ...lines, url].filter(Boolean));
  return blocks.map((block) => block.join('\n')).join('\n\n');
}
