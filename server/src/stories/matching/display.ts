import { fold } from '../../text/fold';
import { withoutCredits } from './credits';
import { isSpelled } from './terms';

const EXTRACT_LENGTH = 160;

/** Up to the end of the last sentence. A full stop ends one only before a capital. */
const SENTENCES = /^.*(?:[。！？!?]|\.(?=["”)]? \p{Lu}))[”’"」』)）]*/u;

/** The first whole sentences of an article, without its dateline or a repeat of its title. */
export function extractOf(title: string, opening: string): string {
  const body = opening.startsWith(`${title}\n`) ? opening.slice(title.length) : opening;
  const text = withoutCredits(body).replaceAll(/\s+/g, ' ').trim();
  if (text.length <= EXTRACT_LENGTH) return text;
  const end = SENTENCES.exec(text.slice(0, EXTRACT_LENGTH))?.[0].length ?? 0;
  if (end >= EXTRACT_LENGTH / 4) return text.slice(0, end).trimEnd();
  return `${text.slice(0, EXTRACT_LENGTH - 1).replace(/\p{Surrogate}$/u, '')}…`;
}

/** Returns a function that gives a folded word the case and script that it has in `texts`. */
export function spellerOf(texts: string[]): (word: string) => string {
  const original = texts.join('\n');
  let known: string | undefined;
  return (word) => {
    if (!isSpelled(word) && original.includes(word)) return word;
    const folded = (known ??= fold(original));
    const isLetterAt = (index: number): boolean => /[a-z]/.test(folded.charAt(index));
    let start = folded.indexOf(word);
    while (start > 0 && isLetterAt(start) && isLetterAt(start - 1)) {
      start = folded.indexOf(word, start + 1);
    }
    if (start < 0) return word;
    // A plural lost its ending when it was cut.
    const end = start + word.length;
    const isPlural = isLetterAt(end - 1) && folded[end] === 's' && !isLetterAt(end + 1);
    return original.slice(start, isPlural ? end + 1 : end);
  };
}
