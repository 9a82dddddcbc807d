import { DomHandler, type Document, type Element } from 'domhandler';
import { Parser } from 'htmlparser2';
import { MAX_DEPTH, PageRefused } from './limits';

export interface Tree {
  root: Document;
  /** In document order. */
  elements: Element[];
}

class TreeBuilder extends DomHandler {
  readonly elements: Element[] = [];

  override onopentag(name: string, attributes: Record<string, string>): void {
    if (this.tagStack.length > MAX_DEPTH) throw new PageRefused('too-deep');
    super.onopentag(name, attributes);
    this.elements.push(this.tagStack.at(-1) as Element);
  }

  /** Whether a script or style has just opened, outside SVG, where its content would be markup. */
  get awaitsRawText(): boolean {
    const open = this.tagStack.at(-1) as Element;
    return (open.name === 'script' || open.name === 'style') && open.children.length === 0;
  }
}

const WORTH_SKIPPING = 512;

/**
 * Scripts and styles are half of a news page, and the parser would read them a character at a time.
 * So each long one goes straight into the tree, once the parser agrees that it has opened.
 */
export function parseTree(html: string): Tree {
  const builder = new TreeBuilder();
  const parser = new Parser(builder);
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

    parser.write(html.slice(position, start));
    position = start;
    if (builder.awaitsRawText) {
      builder.ontext(html.slice(start, end));
      position = end;
    }
  }
  parser.end(html.slice(position));
  return { root: builder.root, elements: builder.elements };
}
