/** Each stretch of consecutive items that pass a test, as its first and last index. */
export function runsOf<Item>(
  items: readonly Item[],
  belongs: (item: Item) => boolean,
): [first: number, last: number][] {
  const runs: [number, number][] = [];
  items.forEach((item, index) => {
    if (!belongs(item)) return;
    const open = runs.at(-1);
    if (open?.[1] === index - 1) open[1] = index;
    else runs.push([index, index]);
  });
  return runs;
}
