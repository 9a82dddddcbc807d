/** The value at a key, made on first use. */
export function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  const value = map.get(key) ?? make();
  map.set(key, value);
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

/** Groups in the order of their names, whatever the order of the items. */
export function sortedGroups<Item, Key extends string>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): [Key, Item[]][] {
  return [...groupBy(items, keyOf)].sort(([a], [b]) => (a < b ? -1 : 1));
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
