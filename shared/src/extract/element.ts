import type { Attributes, AttributeTable } from './attributes';

/** A run of text is a plain string. */
export type Node = Element | string;

const MAX_SEARCHED = 2000;
const NO_CHILDREN: Node[] = [];

export class Element {
  children = NO_CHILDREN;
  parent?: Element;
  /** The element before it within its parent. */
  previous?: Element;
  #attribs?: Attributes;

  constructor(
    readonly name: string,
    private readonly table: AttributeTable,
    /** Its attributes lie between these two marks of the table. */
    private readonly from = 0,
    private readonly to = 0,
  ) {}

  get attribs(): Attributes {
    return (this.#attribs ??= this.table.read(this.from, this.to));
  }

  /** False when `pattern` is nowhere in its attributes, which spares reading them. */
  mentions(pattern: RegExp): boolean {
    if (this.from === this.to) return false;
    const markup = this.table.markup(this.from, this.to);
    // An element may be asked once for each of its lines, so a huge tag is not searched.
    return markup.length > MAX_SEARCHED || pattern.test(markup);
  }

  append(node: Node): void {
    // Most elements have one child, and a push would make room for seventeen.
    if (this.children === NO_CHILDREN) this.children = [node];
    else this.children.push(node);
  }
}

export function isElement(node: Node): node is Element {
  return typeof node !== 'string';
}

export function textContent(node: Node): string {
  return isElement(node) ? node.children.map(textContent).join('') : node;
}
