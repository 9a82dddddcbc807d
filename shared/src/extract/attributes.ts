import { decodeHTMLAttribute } from 'entities/decode';

export type Attributes = Readonly<Record<string, string>>;

/** The start and end of a name, and those of its value. */
const ROW = 4;

const CAPITAL_A = 0x41;
const CAPITAL_Z = 0x5a;
const TO_LOWER_CASE = 0x20;

/** Where each attribute stands in a page. Few are ever asked for, so none is cut out until then. */
export class AttributeTable {
  /** Where the next attribute will go. A tag's attributes are those between two such marks. */
  mark = 0;
  #places = new Int32Array(256 * ROW);

  constructor(readonly html: string) {}

  addName(start: number, end: number): void {
    const { mark } = this;
    if (mark === this.#places.length) this.#grow();
    const places = this.#places;
    places[mark] = start;
    places[mark + 1] = places[mark + 2] = places[mark + 3] = end;
    this.mark += ROW;
  }

  setValue(start: number, end: number): void {
    this.#places[this.mark - 2] = start;
    this.#places[this.mark - 1] = end;
  }

  /** How many characters they take in the page. */
  length(from: number, to: number): number {
    return from < to ? (this.#places[to - 1] ?? 0) - (this.#places[from] ?? 0) : 0;
  }

  /** `name` is in lower case. */
  find(name: string, from: number, to: number): string | undefined {
    for (let row = from; row < to; row += ROW) {
      const isAsLong = this.length(row, row + 2) === name.length;
      if (isAsLong && this.#spells(name, this.#places[row] ?? 0)) return this.#valueAt(row);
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

  #grow(): void {
    const larger = new Int32Array(4 * this.mark);
    larger.set(this.#places);
    this.#places = larger;
  }

  #spells(name: string, start: number): boolean {
    for (let index = 0; index < name.length; index++) {
      const code = this.html.charCodeAt(start + index);
      const lower = code >= CAPITAL_A && code <= CAPITAL_Z ? code + TO_LOWER_CASE : code;
      if (lower !== name.charCodeAt(index)) return false;
    }
    return true;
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
