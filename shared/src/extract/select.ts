import { selectAll, selectOne, type Options } from 'css-select';
import { isElement, textContent, type Element, type Node } from './element';

const OPTIONS: Options<Node, Element> = {
  adapter: {
    // The root stands for the document, which no selector matches.
    isTag: (node): node is Element => isElement(node) && node.parent !== undefined,
    getName: ({ name }) => name,
    getText: textContent,
    getAttributeValue: (element, name) => element.attribute(name),
    hasAttrib: (element, name) => element.attribute(name) !== undefined,
    getParent: ({ parent }) => parent ?? null,
    getChildren: (node) => (isElement(node) ? node.children : []),
    getSiblings: (node) => (isElement(node) && node.parent?.children) || [node],
    prevElementSibling: (node) => (isElement(node) && node.previous) || null,
    // Only for a search within several elements, which is never asked for.
    removeSubsets: (nodes) => nodes,
  },
};

export function selectFirst(selector: string, within: Element): Element | undefined {
  return selectOne(selector, within, OPTIONS) ?? undefined;
}

export function selectEvery(selector: string, within: Element): Element[] {
  return selectAll(selector, within, OPTIONS);
}
