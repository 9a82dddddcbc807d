import type { Link } from '@newsvane/shared/extract/links';
import { readable } from './readable';
import type { Topic } from './topic';

/** Gives a link its place in the queue. The lowest goes next. */
export type LinkOrder = (
  link: Link,
  page: { depth: number; relevance: number; encoding?: string },
) => number;

/** Places below this are on topic, and go before any others on any host. */
export const OFF_TOPIC = 0;
/** More than any link can weigh. */
const HEAVIEST = 10;

export const breadthFirst: LinkOrder = (_link, page) => page.depth + 1;

/**
 * A link weighs its page's relevance plus its own, in which its text stands for a title and its
 * address for a body. The links of a page under the threshold come last. One that passes the
 * threshold by itself comes first, wherever it stands: a front page is on no topic, and the menus
 * of a page that is would otherwise outweigh the topic's own headlines.
 */
export function bestFirst(topic: Topic, threshold: number): LinkOrder {
  return ({ text, url }, page) => {
    const { pathname, search } = new URL(url);
    const own = topic.relevance(text, readable(pathname + search, page.encoding));
    const weight = page.relevance + own;
    if (own >= threshold) return -HEAVIEST - weight;
    return page.relevance >= threshold ? -weight : HEAVIEST - weight;
  };
}

/**
 * The place of an address that two pages on topic link to. Their weights add up, which tells a
 * related report from a chance link where neither text does. It stays behind the telling links.
 */
export function addUp(one: number, other: number): number {
  return Math.min(one, other, Math.max(one + other, -HEAVIEST));
}
