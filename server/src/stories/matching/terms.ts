/** A word of an article, and how prominent it is there. */
export type Terms = Map<string, number>;

const LEAD_LENGTH = 120;
/** News puts the event first: reading further than this finds no more matches. */
export const OPENING_LENGTH = 500;

const TITLE_WEIGHT = 3;
const LEAD_WEIGHT = 2;

/** The parts of an article to cut into words for `termsOf`. */
export function passagesOf(title: string, body: string): [string, string, string] {
  return [title, body.slice(0, LEAD_LENGTH), body.slice(LEAD_LENGTH, OPENING_LENGTH)];
}

export function termsOf([title = [], lead = [], rest = []]: string[][]): Terms {
  const terms: Terms = new Map();
  const count = (words: string[], weight: number): void => {
    for (const word of words) terms.set(word, (terms.get(word) ?? 0) + weight);
  };
  count(title, TITLE_WEIGHT);
  count(lead, LEAD_WEIGHT);
  count(rest, 1);
  return terms;
}

export function encodeTerms(terms: Terms): string {
  return [...terms].flat().join('\t');
}

export function decodeTerms(encoded: string): Terms {
  const fields = encoded.split('\t');
  const terms: Terms = new Map();
  for (let index = 0; index + 1 < fields.length; index += 2) {
    terms.set(fields[index] ?? '', Number(fields[index + 1]));
  }
  return terms;
}
