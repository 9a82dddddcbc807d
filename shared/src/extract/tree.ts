import { AttributeTable } from './attributes';
import { Element } from './element';
import { MAX_DEPTH, PageRefused } from './limits';
import { Tag } from './tags';
import { readTokens, type TokenHandler } from './tokens';

export interface Tree {
  root: Element;
  /** The elements of a lower-case tag name, in document order. */
  named: (name: string) => readonly Element[];
}

/** An element whose end has not come yet. */
interface Opening {
  element: Element;
  tag: Tag;
  /** Whether its content is SVG or MathML. */
  isForeign: boolean;
  depth: number;
  outer: Opening | undefined;
}

/**
 * Outside SVG and MathML, it nests elements as htmlparser2's own parser does, which tests hold it to.
 * That one looks each name up several times, and costs extraction a tenth of its speed.
 */
class TreeBuilder implements TokenHandler, Tree {
  readonly root: Element;
  /** By each way of writing them. */
  readonly #tags = new Map<string, Tag>();
  #open: Opening;
  #previous?: Element;

  constructor(private readonly table: AttributeTable) {
    const element = (this.root = new Element('', table));
    this.#open = { element, tag: new Tag(''), isForeign: false, depth: 0, outer: undefined };
  }

  get isInForeignContent(): boolean {
    return this.#open.isForeign;
  }

  get isInRawText(): boolean {
    const { name } = this.#open.tag;
    return name === 'script' || name === 'style';
  }

  named(name: string): readonly Element[] {
    return this.#tags.get(name)?.elements ?? [];
  }

  startTag(name: string, attributesFrom: number, isSelfClosing: boolean): void {
    const tag = this.#tagFor(name);
    if (tag.name === 'form' && tag.openCount > 0) return;
    while (tag.ends?.has(this.#open.tag.name)) this.#close();
    const closesItself = isSelfClosing && (tag.isForeign || this.#open.isForeign);
    this.#begin(tag, attributesFrom);
    if (tag.isVoid || closesItself) this.#close();
  }

  endTag(name: string): void {
    const tag = this.#tagFor(name);
    // Without a start tag, these two stand for an empty element. Any other is ignored.
    if (tag.openCount === 0 && (tag.name === 'p' || tag.name === 'br')) {
      this.#begin(tag, this.table.mark);
    }
    const stillOpen = Math.max(0, tag.openCount - 1);
    while (tag.openCount > stillOpen) this.#close();
  }

  text(text: string): void {
    this.#open.element.appendText(text);
  }

  #tagFor(written: string): Tag {
    const tag = this.#tags.get(written) ?? this.#addTag(written);
    return tag.name === 'image' && !this.#open.isForeign ? this.#tagFor('img') : tag;
  }

  #addTag(written: string): Tag {
    const name = written.toLowerCase();
    const tag = this.#tags.get(name) ?? new Tag(name);
    this.#tags.set(name, tag).set(written, tag);
    return tag;
  }

  #begin(tag: Tag, attributesFrom: number): void {
    const outer = this.#open;
    if (outer.depth === MAX_DEPTH) throw new PageRefused('too-deep');
    const element = new Element(tag.name, this.table, attributesFrom, this.table.mark);
    element.parent = outer.element;
    element.previous = this.#previous;
    outer.element.append(element);
    tag.elements.push(element);
    tag.openCount++;

    const isForeign = tag.isForeign || (outer.isForeign && !tag.holdsHtml);
    this.#open = { element, tag, isForeign, depth: outer.depth + 1, outer };
    this.#previous = undefined;
  }

  #close(): void {
    const { element, tag, outer } = this.#open;
    tag.openCount--;
    this.#previous = element;
    this.#open = outer ?? this.#open;
  }
}

export function parseTree(html: string): Tree {
  const table = new AttributeTable(html);
  const builder = new TreeBuilder(table);
  readTokens(table, builder);
  return builder;
}
