import { decodeHTMLAttribute } from 'entities/decode';

export type Attributes = Readonly<Record<string, string>>;

/** The start and end of a name, and those of its value. */
const ROW = 4;

/** Where each attribute stands in a page. Few are ever asked for, so none is cut out until then. */
export class AttributeTable {
  /** The mark at which the latest tag began. */
  tagMark = 0;
  readonly #places: number[] = [];

  constructor(readonly html: string) {}

  /** Where the next attribute will go. A tag's attributes are those between two such marks. */
  get mark(): number {
    return this.#places.length;
  }

  beginTag(): void {
    this.tagMark = this.mark;
  }

  addName(start: number, end: number): void {
    this.#places.push(start, end, end, end);
  }

  setValue(start: number, end: number): void {
    this.#places[this.mark - 2] = start;
    this.#places[this.mark - 1] = end;
  }

  /** As they were written. */
  markup(from: number, to: number): string {
    return this.#slice(from, to - 1);
  }

  /** The first of two with one name wins. */
  read(from: number, to: number): Attributes {
    // With no prototype it is a plain table, where a literal would make a new shape for each tag.
    const attributes: Record<string, string> = Object.create(null);
    for (let row = from; row < to; row += ROW) {
      const name = this.#slice(row, row + 1).toLowerCase();
      const value = this.#slice(row + 2, row + 3);
      attributes[name] ??= value.includes('&') ? decodeHTMLAttribute(value) : value;
    }
    return attributes;
  }

  #slice(first: number, last: number): string {
    return this.html.slice(this.#places[first], this.#places[last]);
  }
}
