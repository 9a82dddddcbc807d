/** Weighted terms in two columns, which cost far less than an object for each. */
export interface Terms {
  keys: number[];
  weights: number[];
}

/** What a story or a thread is about. Its keys ascend, so that two compare in one pass. */
export interface Subject extends Terms {
  length: number;
}

const THREAD_TERMS = 56;

export function lengthOf({ weights }: Terms): number {
  let square = 0;
  for (const weight of weights) square += weight * weight;
  return Math.sqrt(square);
}

/** Sorts the terms in place, by insertion: they are few, and often in order already. */
export function toSubject(terms: Terms): Subject {
  const { keys, weights } = terms;
  for (let next = 1; next < keys.length; next++) {
    const key = keys[next] ?? 0;
    const weight = weights[next] ?? 0;
    let place = next;
    for (; place > 0 && (keys[place - 1] ?? 0) > key; place--) {
      keys[place] = keys[place - 1] ?? 0;
      weights[place] = weights[place - 1] ?? 0;
    }
    keys[place] = key;
    weights[place] = weight;
  }
  return { keys, weights, length: lengthOf(terms) };
}

/** The weightiest first. Of equal ones, the earlier is kept. */
export function weightiest(terms: Terms, count: number): Terms {
  const keys: number[] = [];
  const weights: number[] = [];
  for (let next = 0; next < terms.keys.length; next++) {
    const weight = terms.weights[next] ?? 0;
    if (keys.length === count && weight <= (weights[count - 1] ?? 0)) continue;
    let place = Math.min(keys.length, count - 1);
    for (; place > 0 && (weights[place - 1] ?? 0) < weight; place--) {
      keys[place] = keys[place - 1] ?? 0;
      weights[place] = weights[place - 1] ?? 0;
    }
    keys[place] = terms.keys[next] ?? 0;
    weights[place] = weight;
  }
  return { keys, weights };
}

export function weightIn({ keys, weights }: Subject, key: number): number {
  const place = keys.indexOf(key);
  return place < 0 ? 0 : (weights[place] ?? 0);
}

/** Adds to a thread's subject, or takes from it. */
export function combine(thread: Subject, other: Subject, sign: 1 | -1): Subject {
  const sums: Terms = { keys: [], weights: [] };
  let [ours, theirs] = [0, 0];
  while (ours < thread.keys.length || theirs < other.keys.length) {
    const key = Math.min(thread.keys[ours] ?? Infinity, other.keys[theirs] ?? Infinity);
    let weight = thread.keys[ours] === key ? (thread.weights[ours++] ?? 0) : 0;
    if (other.keys[theirs] === key) weight += sign * (other.weights[theirs++] ?? 0);
    if (weight <= 0) continue;
    sums.keys.push(key);
    sums.weights.push(weight);
  }
  return toSubject(sums.keys.length > THREAD_TERMS ? weightiest(sums, THREAD_TERMS) : sums);
}

export function cosine(a: Subject, b: Subject): number {
  let product = 0;
  for (let i = 0, j = 0; i < a.keys.length && j < b.keys.length;) {
    const inA = a.keys[i] ?? 0;
    const inB = b.keys[j] ?? 0;
    if (inA === inB) product += (a.weights[i] ?? 0) * (b.weights[j] ?? 0);
    i += Number(inA <= inB);
    j += Number(inB <= inA);
  }
  return product && product / (a.length * b.length);
}
