import { readAttributes, type Attributes } from './attributes';

/** A run of text is a plain string. */
export type Node = Element | string;

const MAX_SEARCHED = 2000;
const NO_CHILDREN: Node[] = [];

export class Element {
  children = NO_CHILDREN;
  #attribs?: Attributes;

  constructor(
    /** In lower case. */
    readonly name: string,
    /** Its attributes as they were written. */
    private readonly markup: string,
    readonly parent?: Element,
    /** The element before it within its parent. */
    readonly previous?: Element,
  ) {}

  /** Read on demand, since most elements are never asked. */
  get attribs(): Attributes {
    return (this.#attribs ??= readAttributes(this.markup));
  }

  append(node: Node): void {
    // Most elements have one child, and a push would make room for seventeen.
    if (this.children === NO_CHILDREN) this.children = [node];
    else this.children.push(node);
  }

  /** False when `pattern` is nowhere in its attributes, which spares reading them. */
  mentions(pattern: RegExp): boolean {
    // An element may be asked once for each of its lines, so a huge tag is not searched.
    return this.markup.length > MAX_SEARCHED || (this.markup !== '' && pattern.test(this.markup));
  }
}

export function isElement(node: Node): node is Element {
  return typeof node !== 'string';
}

export function textContent(node: Node): string {
  return isElement(node) ? node.children.map(textContent).join('') : node;
}
