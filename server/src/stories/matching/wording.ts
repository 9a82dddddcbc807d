import { withoutCredits } from './credits';

/** News puts the event first: reading further than this finds no more matches. */
export const OPENING_LENGTH = 450;
const LEAD_LENGTH = 100;

/** The words of an article's opening, in order. */
export interface Wording {
  title: string[];
  lead: string[];
  rest: string[];
}

export const PASSAGES = 3;

/** The texts to cut into the words of the title, the lead and the rest. */
export function passagesOf(title: string, body: string): string[] {
  const text = withoutCredits(body.slice(0, OPENING_LENGTH));
  // The lead runs on to the end of a clause, so that no word is cut in two.
  const leadEnd = LEAD_LENGTH + Math.max(0, text.slice(LEAD_LENGTH).search(/[\s，。；！？]/));
  return [withoutCredits(title), text.slice(0, leadEnd), text.slice(leadEnd)];
}

/** Takes the words of each of `passagesOf`. */
export function encodeWording(passages: string[][]): string {
  return passages.map((words) => words.join('\t')).join('\n');
}

export function decodeWording(encoded: string): Wording {
  const [title = [], lead = [], rest = []] = encoded
    .split('\n')
    .map((line) => (line === '' ? [] : line.split('\t')));
  return { title, lead, rest };
}

/** How often each word occurs, with the title counted three times and the lead twice. */
export function countWords({ title, lead, rest }: Wording): Map<string, number> {
  const counts = new Map<string, number>();
  for (const [index, words] of [rest, lead, title].entries()) {
    for (const word of words) counts.set(word, (counts.get(word) ?? 0) + index + 1);
  }
  return counts;
}
