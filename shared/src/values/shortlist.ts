/** Keeps the first `count` of many items, without sorting those that cannot be among them. */
export class Shortlist<Item> {
  /** An item that comes after this one need not be offered. */
  last: Item | undefined;
  private readonly items: Item[] = [];

  constructor(
    private readonly count: number,
    private readonly compare: (a: Item, b: Item) => number,
  ) {}

  offer(item: Item): void {
    if (this.items.push(item) < 4 * this.count) return;
    this.items.sort(this.compare).length = this.count;
    this.last = this.items.at(-1);
  }

  inOrder(): Item[] {
    return this.items.sort(this.compare).slice(0, this.count);
  }
}
