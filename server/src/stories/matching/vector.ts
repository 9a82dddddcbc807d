/** A sparse vector. Its keys ascend, so that two are compared or added in one pass. */
export interface Vector {
  keys: number[];
  weights: number[];
}

export function sumOf(a: Vector, b: Vector): Vector {
  const keys: number[] = [];
  const weights: number[] = [];
  const { keys: keysOfA, weights: weightsOfA } = a;
  const { keys: keysOfB, weights: weightsOfB } = b;
  let i = 0;
  let j = 0;
  while (i < keysOfA.length && j < keysOfB.length) {
    const inA = keysOfA[i] ?? 0;
    const inB = keysOfB[j] ?? 0;
    let weight = 0;
    if (inA <= inB) weight += weightsOfA[i++] ?? 0;
    if (inB <= inA) weight += weightsOfB[j++] ?? 0;
    keys.push(inA <= inB ? inA : inB);
    weights.push(weight);
  }
  const [rest, from] = i < keysOfA.length ? [a, i] : [b, j];
  return {
    keys: keys.concat(rest.keys.slice(from)),
    weights: weights.concat(rest.weights.slice(from)),
  };
}

export function forEachShared(
  { keys: keysOfA, weights: weightsOfA }: Vector,
  { keys: keysOfB, weights: weightsOfB }: Vector,
  visit: (key: number, inA: number, inB: number) => void,
): void {
  let i = 0;
  let j = 0;
  while (i < keysOfA.length && j < keysOfB.length) {
    const inA = keysOfA[i] ?? 0;
    const inB = keysOfB[j] ?? 0;
    if (inA === inB) visit(inA, weightsOfA[i] ?? 0, weightsOfB[j] ?? 0);
    // Without a branch, which the processor would guess wrong half of the time.
    i += Number(inA <= inB);
    j += Number(inB <= inA);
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
