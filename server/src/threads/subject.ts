export interface Term {
  key: number;
  weight: number;
}

/** What a story or a thread is about. Its terms' keys ascend, so that two compare in one pass. */
export interface Subject {
  terms: readonly Term[];
  length: number;
}

const THREAD_TERMS = 56;

export function lengthOf(terms: readonly Term[]): number {
  return Math.sqrt(terms.reduce((sum, { weight }) => sum + weight * weight, 0));
}

export function toSubject(terms: Term[]): Subject {
  return { terms: terms.sort((a, b) => a.key - b.key), length: lengthOf(terms) };
}

export function weightiest(terms: readonly Term[], count: number): Term[] {
  return terms.toSorted((a, b) => b.weight - a.weight).slice(0, count);
}

export function weightIn({ terms }: Subject, key: number): number {
  return terms.find((term) => term.key === key)?.weight ?? 0;
}

/** The terms of both, with the second's weights multiplied by `factor`. */
export function addTerms(terms: readonly Term[], others: readonly Term[], factor: number): Term[] {
  const sums = new Map(terms.map(({ key, weight }) => [key, weight]));
  for (const { key, weight } of others) sums.set(key, (sums.get(key) ?? 0) + weight * factor);
  return Array.from(sums, ([key, weight]) => ({ key, weight }));
}

/** Adds to a thread's subject, or takes from it. */
export function combine(thread: Subject, other: Subject, sign: 1 | -1): Subject {
  const sums = addTerms(thread.terms, other.terms, sign).filter(({ weight }) => weight > 0);
  return toSubject(sums.length > THREAD_TERMS ? weightiest(sums, THREAD_TERMS) : sums);
}

export function cosine(a: Subject, b: Subject): number {
  let product = 0;
  let place = 0;
  for (const { key, weight } of a.terms) {
    let other = b.terms[place];
    while (other && other.key < key) other = b.terms[++place];
    if (other?.key === key) product += weight * other.weight;
  }
  return product && product / (a.length * b.length);
}
