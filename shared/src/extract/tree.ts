import { DomHandler, type Document, type Element } from 'domhandler';
import { decodeHTML, decodeHTMLAttribute } from 'entities/decode';
import { Parser, Tokenizer } from 'htmlparser2';
import { MAX_DEPTH, PageRefused } from './limits';

export interface Tree {
  root: Document;
  /** By tag name, in document order. */
  elements: Map<string, Element[]>;
}

/** Decodes entities itself, and only where there is an `&`, which lets the parser skip ahead. */
class TreeBuilder extends DomHandler {
  readonly elements = new Map<string, Element[]>();

  override onopentag(name: string, attributes: Record<string, string>): void {
    if (this.tagStack.length > MAX_DEPTH) throw new PageRefused('too-deep');
    for (const key in attributes) {
      const value = attributes[key];
      if (value?.includes('&')) attributes[key] = decodeHTMLAttribute(value);
    }
    const namesakes = this.elements.get(name);
    // One string for each tag name makes every later comparison of it cheap.
    super.onopentag(namesakes?.[0]?.name ?? name, attributes);
    if (namesakes) namesakes.push(this.#open);
    else this.elements.set(name, [this.#open]);
  }

  override ontext(text: string): void {
    super.ontext(!this.#isInRawText && text.includes('&') ? decodeHTML(text) : text);
  }

  // Nothing reads these, and with fewer kinds of node V8 builds the tree a third faster.
  override oncomment(): void {}
  override onprocessinginstruction(): void {}

  get #isInRawText(): boolean {
    const { name } = this.#open;
    return name === 'script' || name === 'style';
  }

  get #open(): Element {
    return this.tagStack[this.tagStack.length - 1] as Element;
  }
}

interface Scanner {
  buffer: string;
  index: number;
  offset: number;
}

/**
 * Most of a page is scripts, attributes and text, where the tokenizer looks for one closing
 * character in a loop. This replaces that private method with the native search.
 */
class SkippingTokenizer extends Tokenizer {}
Object.assign(SkippingTokenizer.prototype, {
  fastForwardTo(this: Scanner, code: number): boolean {
    const found = this.buffer.indexOf(String.fromCharCode(code), this.index - this.offset + 1);
    this.index = this.offset + (found < 0 ? this.buffer.length - 1 : found);
    return found >= 0;
  },
});

export function parseTree(html: string): Tree {
  const builder = new TreeBuilder();
  new Parser(builder, { decodeEntities: false, Tokenizer: SkippingTokenizer }).end(html);
  return { root: builder.root, elements: builder.elements };
}
