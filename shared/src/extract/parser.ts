// htmlparser2, less three costs that a page of news need not pay. Two of them are in private
// methods, so a property test holds the result equal to that of the unmodified library.
import { Parser, Tokenizer, type Handler } from 'htmlparser2';
import type { AttributeTable } from './attributes';

interface Scanner {
  buffer: string;
  index: number;
  offset: number;
}

/** Most of a page is scripts, values and text, whose end the native search finds sooner than a loop. */
class SkippingTokenizer extends Tokenizer {}
Object.assign(SkippingTokenizer.prototype, {
  fastForwardTo(this: Scanner, code: number): boolean {
    const found = this.buffer.indexOf(String.fromCharCode(code), this.index - this.offset + 1);
    this.index = this.offset + (found < 0 ? this.buffer.length - 1 : found);
    return found >= 0;
  },
});

/** Notes in `table` where each attribute is, instead of making strings of them. It decodes no entity. */
export class LeanParser extends Parser {
  /** By how they are written. */
  readonly tagNames = new Map<string, string>();

  constructor(
    handler: Partial<Handler>,
    readonly table: AttributeTable,
  ) {
    super(handler, { decodeEntities: false, Tokenizer: SkippingTokenizer });
  }

  override onopentagname(start: number, end: number): void {
    this.table.beginTag();
    super.onopentagname(start, end);
  }

  override onattribname(start: number, end: number): void {
    this.table.addName(start, end);
  }

  override onattribdata(start: number, end: number): void {
    this.table.setValue(start, end);
  }

  override onattribend(): void {}
}

// Lowering the case of a Chinese page's text is slow, and one string for a name is quick to look up.
const readTagName = Parser.prototype['readTagName'] as (start: number, end: number) => string;
Object.assign(LeanParser.prototype, {
  readTagName(this: LeanParser, start: number, end: number): string {
    if (this.isInForeignContext()) return readTagName.call(this, start, end);
    const written = this.table.html.slice(start, end);
    let name = this.tagNames.get(written);
    if (!name) this.tagNames.set(written, (name = readTagName.call(this, start, end)));
    return name;
  },
});
