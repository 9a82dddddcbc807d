import { decodeHTMLAttribute } from 'entities/decode';

export type Attributes = Readonly<Record<string, string>>;

// As in https://html.spec.whatwg.org/#before-attribute-name-state. Only ASCII spaces count.
const SPACE = String.raw`\t\n\f\r `;
const NAME = `[^${SPACE}/>][^${SPACE}/>=]*`;
const VALUE = `"([^"]*)"?|'([^']*)'?|([^${SPACE}>]*)`;
const GAP = `[${SPACE}/]*`;
const ONE = `${GAP}(${NAME})(?:[${SPACE}]*=[${SPACE}]*(?:${VALUE}))?`;

const ATTRIBUTE = new RegExp(ONE, 'y');
/** It cannot fail, so it never backtracks. The bound keeps a huge tag from filling the stack. */
const SOME_ATTRIBUTES = new RegExp(`(?:${ONE}){0,100}${GAP}`, 'y');

/** The index of the `>` after the attributes that begin at `start`, or else the page's length. */
export function endOfAttributes(html: string, start: number): number {
  let end = start;
  while (end < html.length && html[end] !== '>') {
    SOME_ATTRIBUTES.lastIndex = end;
    SOME_ATTRIBUTES.test(html);
    end = SOME_ATTRIBUTES.lastIndex;
  }
  return end;
}

/** The first of two with one name wins. */
export function readAttributes(markup: string): Attributes {
  // With no prototype it is a plain table, where a literal would make a new shape for each tag.
  const attributes: Record<string, string> = Object.create(null);
  ATTRIBUTE.lastIndex = 0;
  for (let match = ATTRIBUTE.exec(markup); match; match = ATTRIBUTE.exec(markup)) {
    const value = match[2] ?? match[3] ?? match[4] ?? '';
    const name = match[1]?.toLowerCase() ?? '';
    attributes[name] ??= value.includes('&') ? decodeHTMLAttribute(value) : value;
  }
  return attributes;
}
