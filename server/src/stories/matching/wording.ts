import { withoutCredits } from './credits';

/** News puts the event first: reading further than this finds no more matches. */
export const OPENING_LENGTH = 250;
const LEAD_LENGTH = 100;

/** The name of a column or a site, set off at either end of a title. */
const LABEL = /^[【[][^】\]]{2,8}[】\]]|^[^丨|｜]{2,8}[丨|｜]|(?:[_丨|｜][^_丨|｜]{2,8})+$/g;
/** With less of a title left than this, its label may be what it is about. */
const LEAST_TITLE = 8;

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
  const whole = withoutCredits(title);
  const bare = whole.replaceAll(LABEL, '');
  const [heading, labels] = bare.length < LEAST_TITLE ? [whole, null] : [bare, whole.match(LABEL)];
  // A label is shared by unrelated titles, so it counts no more than a word far down the text.
  return [heading, text.slice(0, leadEnd), [text.slice(leadEnd), ...(labels ?? [])].join(' ')];
}

/** Takes each of `passagesOf`, as its words with tabs between them. */
export function joinPassages(passages: string[]): string {
  return passages.join('\n');
}

/** Takes the words of each of `passagesOf`. */
export function encodeWording(passages: string[][]): string {
  return joinPassages(passages.map((words) => words.join('\t')));
}

export function decodeWording(encoded: string): Wording {
  const [title = [], lead = [], rest = []] = encoded
    .split('\n')
    .map((line) => (line === '' ? [] : line.split('\t')));
  return { title, lead, rest };
}

export const [TITLE, LEAD, REST] = [0, 1, 2];

/** A word counts three times in the title, twice in the lead and once in the rest. */
export const countIn = (passage: number): number => PASSAGES - passage;

const [WORD_END, PASSAGE_END] = [0x09, 0x0a];

/** Tells where each word of an encoded wording is, which is much quicker than decoding it. */
export function forEachWord(
  encoded: string,
  visit: (passage: number, start: number, end: number) => void,
): void {
  let passage = TITLE;
  let start = 0;
  for (let end = 0; end <= encoded.length; end++) {
    const code = end < encoded.length ? encoded.charCodeAt(end) : PASSAGE_END;
    if (code !== WORD_END && code !== PASSAGE_END) continue;
    if (end > start) visit(passage, start, end);
    if (code === PASSAGE_END) passage++;
    start = end + 1;
  }
}

export function titleWordsOf(encoded: string): string[] {
  const words: string[] = [];
  const title = encoded.slice(0, encoded.indexOf('\n'));
  forEachWord(title, (_, start, end) => words.push(title.slice(start, end)));
  return words;
}

/** The words of the lead, run together. */
export function leadOf(encoded: string): string {
  return encoded.slice(encoded.indexOf('\n') + 1, encoded.lastIndexOf('\n')).replaceAll('\t', '');
}

export const hasLead = (encoded: string): boolean => encoded[encoded.indexOf('\n') + 1] !== '\n';
