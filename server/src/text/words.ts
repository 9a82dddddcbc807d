import type { Vocabulary } from '@newsvane/shared/api/words';
import { cut } from 'jieba-wasm';
import { fold } from './fold';
import { STOP_WORDS } from './stop-words';

/** With a lone letter before it, as in A股 and T恤. */
const CHINESE_RUN = String.raw`[a-z]?\p{sc=Han}+`;
const ALPHANUMERIC = String.raw`[[\p{L}\p{M}\p{N}]--\p{sc=Han}]`;
/** Takes in the marks inside 3.5%, 1,200 and o'clock. */
const SPELLED_WORD = String.raw`${ALPHANUMERIC}+(?:(?:\.(?=\d)|(?<=\d),(?=\d{3}(?!\d))|['’](?=[a-z]))${ALPHANUMERIC}+)*%?`;
const PIECE = new RegExp(`(${CHINESE_RUN})|${SPELLED_WORD}`, 'gv');

/** Matches any of `words`, the longest first, but never a part of a spelled word. */
function patternOf(words: string[]): RegExp {
  const choices = words
    .toSorted((a, b) => b.length - a.length)
    .map((word) => {
      const start = /^[a-z0-9]/.test(word) ? '(?<![a-z0-9])' : '';
      const end = /[a-z0-9]$/.test(word) ? '(?![a-z0-9])' : '';
      return start + word.replaceAll(/[\\^$.*+?()[\]{}|]/g, String.raw`\$&`) + end;
    });
  return new RegExp(`(${choices.join('|')})`);
}

function cutChinese(run: string): string[] {
  if (!/^[a-z]/.test(run)) return cut(run, true);
  // The dictionary spells its words with capitals.
  return cut(run.toUpperCase(), true).map((word) => word.toLowerCase());
}

/** Takes off English plurals, possessives and thousands separators. */
function baseForm(word: string): string {
  return word
    .replace(/['’]s$/, '')
    .replaceAll(',', '')
    .replace(/(?<=^[a-z]{2,})ies$/, 'y')
    .replace(/(?<=^[a-z]{2,}[a-hj-rtv-z])s$/, '');
}

/** Returns a function from a text to its words: folded, in order, and without stop words. */
export function createWordCutter(vocabulary: Vocabulary): (text: string) => string[] {
  const ownWords = vocabulary.words.length > 0 ? patternOf(vocabulary.words.map(fold)) : undefined;
  const stopWords = new Set([...STOP_WORDS, ...vocabulary.stopWords.map(fold)]);

  function cutPlain(text: string, words: string[]): void {
    for (const [piece, chinese] of text.matchAll(PIECE)) {
      if (stopWords.has(piece)) continue;
      for (const word of chinese ? cutChinese(chinese) : [baseForm(piece)]) {
        if (!stopWords.has(word)) words.push(word);
      }
    }
  }

  return (text) => {
    const folded = fold(text);
    const words: string[] = [];
    // Splitting on a group leaves what it matched at the odd places.
    for (const [index, part] of (ownWords ? folded.split(ownWords) : [folded]).entries()) {
      if (index % 2 === 0) cutPlain(part, words);
      else if (!stopWords.has(part)) words.push(part);
    }
    return words;
  };
}
