/** A `Map` or a `WeakMap`. */
interface Entries<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** The value at a key, made on first use. */
export function entryOf<Key, Value>(map: Entries<Key, Value>, key: Key, make: () => Value): Value {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make()));
  return value;
}

export function groupBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) entryOf(groups, keyOf(item), (): Item[] => []).push(item);
  return groups;
}

/** In the order of their names. */
export function sortedEntries<Key extends string, Value>(map: Map<Key, Value>): [Key, Value][] {
  return [...map].sort(([a], [b]) => (a < b ? -1 : 1));
}

/** Groups in the order of their names, whatever the order of the items. */
export function sortedGroups<Item, Key extends string>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): [Key, Item[]][] {
  return sortedEntries(groupBy(items, keyOf));
}

export function sumOf<Item>(items: Iterable<Item>, valueOf: (item: Item) => number): number {
  let sum = 0;
  for (const item of items) sum += valueOf(item);
  return sum;
}

/** Adds to a sum that is unknown until something is added. */
export function addTo<Key extends string>(
  sums: Partial<Record<Key, number>>,
  key: Key,
  amount: number,
): void {
  sums[key] = (sums[key] ?? 0) + amount;
}

/** The items in order, in parts of `size`. The last may be shorter. */
export function inParts<Item>(items: readonly Item[], size: number): Item[][] {
  const length = Math.ceil(items.length / size);
  return Array.from({ length }, (_, index) => items.slice(index * size, (index + 1) * size));
}
