import { DomHandler, type Document, type Element } from 'domhandler';
import { decodeHTML, decodeHTMLAttribute } from 'entities/decode';
import { Parser } from 'htmlparser2';
import { MAX_DEPTH, PageRefused } from './limits';

export interface Tree {
  root: Document;
  /** In document order. */
  elements: Element[];
}

/** Decodes entities itself, and only where there is an `&`, which lets the parser skip ahead. */
class TreeBuilder extends DomHandler {
  readonly elements: Element[] = [];

  override onopentag(name: string, attributes: Record<string, string>): void {
    if (this.tagStack.length > MAX_DEPTH) throw new PageRefused('too-deep');
    for (const key in attributes) {
      const value = attributes[key];
      if (value?.includes('&')) attributes[key] = decodeHTMLAttribute(value);
    }
    super.onopentag(name, attributes);
    this.elements.push(this.#open);
  }

  override ontext(text: string): void {
    super.ontext(!this.isInRawText && text.includes('&') ? decodeHTML(text) : text);
  }

  // Nothing reads these, and with fewer kinds of node V8 builds the tree a third faster.
  override oncomment(): void {}
  override onprocessinginstruction(): void {}

  get isInRawText(): boolean {
    const { name } = this.#open;
    return name === 'script' || name === 'style';
  }

  get #open(): Element {
    return this.tagStack[this.tagStack.length - 1] as Element;
  }
}

const WORTH_SKIPPING = 512;

/**
 * Scripts and styles are half of a news page, and the parser would read them a character at a time.
 * So each long one goes straight into the tree, once the parser agrees that it has opened.
 */
export function parseTree(html: string): Tree {
  const builder = new TreeBuilder();
  const parser = new Parser(builder, { decodeEntities: false });
  const opening = /<(script|style)(?:\s[^<>]*)?>/gi;
  let position = 0;
  for (let tag = opening.exec(html); tag; tag = opening.exec(html)) {
    const start = opening.lastIndex;
    const closing = tag[1]?.toLowerCase() === 'script' ? /<\/script[\s/>]/gi : /<\/style[\s/>]/gi;
    closing.lastIndex = start;
    const end = closing.exec(html)?.index;
    if (end === undefined) break;
    opening.lastIndex = end;
    if (end - start < WORTH_SKIPPING) continue;

    const elementsBefore = builder.elements.length;
    parser.write(html.slice(position, start));
    position = start;
    if (builder.elements.length > elementsBefore && builder.isInRawText) {
      builder.ontext(html.slice(start, end));
      position = end;
    }
  }
  parser.end(html.slice(position));
  return { root: builder.root, elements: builder.elements };
}
