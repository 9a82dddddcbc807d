import type { Attributes, AttributeTable } from './attributes';

/** A run of text is a plain string. */
export type Node = Element | string;

const MAX_SEARCHED = 2000;
/** To V8, `[]` is an array of numbers, and all code that reads children would be compiled twice. */
const NO_CHILDREN: Node[] = [''].slice(1);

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

  /** One of `attribs`, without reading the others. */
  attribute(name: string): string | undefined {
    // An element may be asked once for each of its lines, so a huge tag is read only once.
    const isHuge = this.table.length(this.from, this.to) > MAX_SEARCHED;
    return isHuge ? this.attribs[name] : this.table.find(name, this.from, this.to);
  }

  append(node: Node): void {
    // Most elements have one child, and a push would make room for seventeen.
    if (this.children === NO_CHILDREN) this.children = [node];
    else this.children.push(node);
  }

  appendText(text: string): void {
    const { children } = this;
    const last = children.at(-1);
    if (typeof last === 'string') children[children.length - 1] = last + text;
    else this.append(text);
  }
}

export function isElement(node: Node): node is Element {
  return typeof node !== 'string';
}

export function textContent(node: Node): string {
  return isElement(node) ? node.children.map(textContent).join('') : node;
}
