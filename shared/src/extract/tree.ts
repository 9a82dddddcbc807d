import { decodeHTML } from 'entities/decode';
import type { Handler } from 'htmlparser2';
import { AttributeTable } from './attributes';
import { Element } from './element';
import { MAX_DEPTH, PageRefused } from './limits';
import { LeanParser } from './parser';

export interface Tree {
  root: Element;
  /** By tag name, in document order. */
  elements: Map<string, Element[]>;
}

/** Keeps elements and text. It decodes entities itself, which lets the parser skip ahead. */
class TreeBuilder implements Partial<Handler> {
  readonly root: Element;
  readonly elements = new Map<string, Element[]>();
  #open: Element;
  #previous?: Element;
  #depth = 0;

  constructor(private readonly table: AttributeTable) {
    this.root = this.#open = new Element('', table);
  }

  onopentag(name: string, _: unknown, isImplied: boolean): void {
    if (++this.#depth > MAX_DEPTH) throw new PageRefused('too-deep');
    const { tagMark, mark } = this.table;
    const element = new Element(name, this.table, isImplied ? mark : tagMark, mark);
    const namesakes = this.elements.get(name);
    if (namesakes) namesakes.push(element);
    else this.elements.set(name, [element]);

    element.parent = this.#open;
    element.previous = this.#previous;
    this.#open.append(element);
    this.#open = element;
    this.#previous = undefined;
  }

  onclosetag(): void {
    this.#depth--;
    this.#previous = this.#open;
    this.#open = this.#open.parent ?? this.root;
  }

  ontext(written: string): void {
    const { name, children } = this.#open;
    const isEscaped = name !== 'script' && name !== 'style' && written.includes('&');
    const text = isEscaped ? decodeHTML(written) : written;
    const last = children.at(-1);
    if (typeof last === 'string') children[children.length - 1] = last + text;
    else this.#open.append(text);
  }
}

export function parseTree(html: string): Tree {
  const table = new AttributeTable(html);
  const builder = new TreeBuilder(table);
  new LeanParser(builder, table).end(html);
  return builder;
}
