import { isElement, type Element, type Node } from '../../extract/element';
import { tidy } from '../../extract/text';
import { findTimeMention } from '../../extract/time';

const ROW_DEPTH = 4;

/** A row is small, and an unclosed tag must not make each link cost as much as the whole page. */
const MAX_NODES = 100;

export function* ancestorsOf(element: Element, limit: number): Generator<Element> {
  let node = element.parent;
  for (let depth = 0; depth < limit && node?.parent; depth++, node = node.parent) yield node;
}

/** The first nodes within `element` in document order, less scripts and other links. */
function nodesIn(element: Element, found: Node[] = []): Node[] {
  for (const child of element.children) {
    if (found.length >= MAX_NODES) break;
    found.push(child);
    if (isElement(child) && !/^(?:a|script|style)$/.test(child.name)) nodesIn(child, found);
  }
  return found;
}

function textIn(node: Node): string {
  const texts = (isElement(node) ? nodesIn(node) : [node]).filter(
    (each) => typeof each === 'string',
  );
  return tidy(texts.map((text) => text.slice(0, 1000)).join(''));
}

function isHeading({ name, attribs }: Element): boolean {
  return /^h\d$/.test(name) || Boolean(attribs.class?.includes('title'));
}

/** A card wraps its headline together with a summary, and a cut headline is whole in `title`. */
export function titleOf(anchor: Element): string {
  const heading = nodesIn(anchor).filter(isElement).find(isHeading);
  const shown = (heading && textIn(heading)) || textIn(anchor);
  const full = anchor.attribs.title?.trim();
  return full && (!shown || /(?:…|\.\.\.)$/.test(shown)) ? full : shown;
}

/** An anchor's row is the largest part of the page around it that holds none of the others. */
export function rowFinder(anchors: Element[]): (anchor: Element) => Element {
  const held = new Map<Element, number>();
  for (const anchor of anchors) {
    for (const node of ancestorsOf(anchor, 64)) held.set(node, (held.get(node) ?? 0) + 1);
  }
  return (anchor) =>
    [...ancestorsOf(anchor, ROW_DEPTH)].findLast((node) => held.get(node) === 1) ?? anchor;
}

/** Only a part that is little but a time counts: a headline or a summary may mention any day. */
export function timeIn(row: Element, title: string, now: Date): Date | undefined {
  const parts = nodesIn(row).flatMap((node) =>
    isElement(node) && node.name === 'a' ? nodesIn(node) : node,
  );
  for (const text of parts.slice(0, MAX_NODES).map(textIn)) {
    const isLabel = text.length <= 30 && !text.includes(title) && !title.includes(text);
    const time = isLabel ? findTimeMention(text, now)?.time : undefined;
    if (time) return time;
  }
  return undefined;
}
