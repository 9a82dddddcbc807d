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
}

export function parseTree(html: string): Tree {
  const builder = new TreeBuilder();
  new Parser(builder).end(html);
  return { root: builder.root, elements: builder.elements };
}
