import { fold } from './fold';

/** Mentions beyond this many add nothing. */
const ENOUGH_MENTIONS = 3;
/** A part of a phrase is weaker evidence than the phrase. */
const PARTIAL_CREDIT = 0.5;

function mentions(text: string, phrase: string): number {
  const isSpelled = /^[a-z0-9]+$/.test(phrase);
  const parts = text.split(isSpelled ? new RegExp(`(?<![a-z])${phrase}(?:e?s)?(?![a-z])`) : phrase);
  return parts.length - 1;
}

function coverage(text: string, phrase: string): number {
  const count = Math.min(mentions(text, phrase), ENOUGH_MENTIONS);
  if (count > 0) return 0.7 + (0.3 * count) / ENOUGH_MENTIONS;
  const pairs = [...phrase.matchAll(/(?=(\p{sc=Han}{2}))/gu)].map(([, pair = '']) => pair);
  const found = pairs.filter((pair) => text.includes(pair));
  return pairs.length > 0 ? (PARTIAL_CREDIT * found.length) / pairs.length : 0;
}

/**
 * How much of a topic's words a text has, from 0 to 1. It needs no dictionary, so it is quick
 * enough for every link on a page.
 */
export function relevance(topic: string, text: string): number {
  const phrases = fold(topic).match(/[\p{L}\p{N}]+/gu) ?? [];
  if (phrases.length === 0) return 0;
  const folded = fold(text);
  return phrases.reduce((sum, phrase) => sum + coverage(folded, phrase), 0) / phrases.length;
}
