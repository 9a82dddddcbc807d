import { decodeHTML } from 'entities/decode';
import { Tokenizer, type TokenizerCallbacks } from 'htmlparser2';
import type { AttributeTable } from './attributes';

/** Is given a page's tags, with their names as written, and its text. */
export interface TokenHandler {
  /** In SVG or MathML. */
  readonly isInForeignContent: boolean;
  /** Where `&` means only itself. */
  readonly isInRawText: boolean;
  /** Its attributes are the latest in the table, from a mark on. */
  startTag: (name: string, attributesFrom: number, isSelfClosing: boolean) => void;
  endTag: (name: string) => void;
  text: (text: string) => void;
}

interface Scanner {
  buffer: string;
  index: number;
  offset: number;
}

/**
 * Most of a page is scripts, values and text, whose end the native search finds sooner than a loop.
 * The method is private, so a property test holds the result equal to the unmodified library's.
 */
class SkippingTokenizer extends Tokenizer {}
Object.assign(SkippingTokenizer.prototype, {
  fastForwardTo(this: Scanner, code: number): boolean {
    const found = this.buffer.indexOf(String.fromCharCode(code), this.index - this.offset + 1);
    this.index = this.offset + (found < 0 ? this.buffer.length - 1 : found);
    return found >= 0;
  },
});

/** Notes where each attribute is, instead of making strings of them. */
class TokenReader implements TokenizerCallbacks {
  #tagName = '';
  #attributesFrom = 0;

  constructor(
    private readonly table: AttributeTable,
    private readonly handler: TokenHandler,
  ) {}

  isInForeignContext(): boolean {
    return this.handler.isInForeignContent;
  }

  onopentagname(start: number, end: number): void {
    this.#tagName = this.table.html.slice(start, end);
    this.#attributesFrom = this.table.mark;
  }

  onattribname(start: number, end: number): void {
    this.table.addName(start, end);
  }

  onattribdata(start: number, end: number): void {
    this.table.setValue(start, end);
  }

  onopentagend(): void {
    this.handler.startTag(this.#tagName, this.#attributesFrom, false);
  }

  onselfclosingtag(): void {
    this.handler.startTag(this.#tagName, this.#attributesFrom, true);
  }

  onclosetag(start: number, end: number): void {
    this.handler.endTag(this.table.html.slice(start, end));
  }

  /** Entities are decoded only here, which lets the tokenizer skip ahead. */
  ontext(start: number, end: number): void {
    const written = this.table.html.slice(start, end);
    const isEscaped = !this.handler.isInRawText && written.includes('&');
    this.handler.text(isEscaped ? decodeHTML(written) : written);
  }

  /** In HTML it is a comment. */
  oncdata(start: number, end: number, markLength: number): void {
    if (!this.handler.isInForeignContent) return;
    this.handler.text(this.table.html.slice(start, end - markLength));
  }

  onattribend(): void {}
  onattribentity(): void {}
  ontextentity(): void {}
  oncomment(): void {}
  ondeclaration(): void {}
  onprocessinginstruction(): void {}
  onend(): void {}
}

/** Reads the page of an empty table, and fills that. */
export function readTokens(table: AttributeTable, handler: TokenHandler): void {
  const tokenizer = new SkippingTokenizer(
    { decodeEntities: false },
    new TokenReader(table, handler),
  );
  tokenizer.write(table.html);
  tokenizer.end();
}
