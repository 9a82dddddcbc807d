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

  /** How many characters they take in the page. */
  length(from: number, to: number): number {
    return from < to ? (this.#places[to - 1] ?? 0) - (this.#places[from] ?? 0) : 0;
  }

  find(name: string, from: number, to: number): string | undefined {
    for (let row = from; row < to; row += ROW) {
      const isAsLong = this.length(row, row + 2) === name.length;
      if (isAsLong && this.#nameAt(row) === name) return this.#valueAt(row);
    }
    return undefined;
  }

  /** The first of two with one name wins. */
  read(from: number, to: number): Attributes {
    // With no prototype it is a plain table, where a literal would make a new shape for each tag.
    const attributes: Record<string, string> = Object.create(null);
    for (let row = from; row < to; row += ROW) attributes[this.#nameAt(row)] ??= this.#valueAt(row);
    return attributes;
  }

  #nameAt(row: number): string {
    const name = this.#slice(row, row + 1);
    return /[A-Z]/.test(name) ? name.toLowerCase() : name;
  }

  #valueAt(row: number): string {
    const value = this.#slice(row + 2, row + 3);
    return value.includes('&') ? decodeHTMLAttribute(value) : value;
  }

  #slice(first: number, last: number): string {
    return this.html.slice(this.#places[first], this.#places[last]);
  }
}
