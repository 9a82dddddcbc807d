/** A sparse vector. Its keys ascend, so that two are compared or added in one pass. */
export interface Vector {
  keys: number[];
  weights: number[];
}

export function sumOf(a: Vector, b: Vector): Vector {
  const sum: Vector = { keys: [], weights: [] };
  let i = 0;
  let j = 0;
  while (i < a.keys.length || j < b.keys.length) {
    const takesA = j === b.keys.length || (i < a.keys.length && keyAt(a, i) <= keyAt(b, j));
    const key = takesA ? keyAt(a, i) : keyAt(b, j);
    const takesB = j < b.keys.length && keyAt(b, j) === key;
    sum.keys.push(key);
    sum.weights.push((takesA ? weightAt(a, i++) : 0) + (takesB ? weightAt(b, j++) : 0));
  }
  return sum;
}

export function forEachShared(
  a: Vector,
  b: Vector,
  visit: (key: number, inA: number, inB: number) => void,
): void {
  let i = 0;
  let j = 0;
  while (i < a.keys.length && j < b.keys.length) {
    const lead = keyAt(a, i) - keyAt(b, j);
    if (lead < 0) i++;
    else if (lead > 0) j++;
    else visit(keyAt(a, i), weightAt(a, i++), weightAt(b, j++));
  }
}

/** 0 for a key that it does not have. */
export function weightOf(vector: Vector, key: number): number {
  let low = 0;
  let high = vector.keys.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (keyAt(vector, middle) === key) return weightAt(vector, middle);
    if (keyAt(vector, middle) < key) low = middle + 1;
    else high = middle;
  }
  return 0;
}

const keyAt = ({ keys }: Vector, index: number): number => keys[index] ?? 0;
const weightAt = ({ weights }: Vector, index: number): number => weights[index] ?? 0;
