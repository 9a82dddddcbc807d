import fc from 'fast-check';
import { expect, test } from 'vitest';
import { usualRarity } from './background';
import { keyOf, termsOf, WORD } from './terms';
import { overlapOf, vectorOf, weightOf } from './vector';
import { countIn, decodeWording, encodeWording } from './wording';

function countWords(wording: string) {
  const { title, lead, rest } = decodeWording(wording);
  const counts = new Map<string, number>();
  for (const [passage, words] of [title, lead, rest].entries()) {
    for (const word of words) counts.set(word, (counts.get(word) ?? 0) + countIn(passage));
  }
  return counts;
}

const WORDS = ['渡轮', '搁浅', '中国', '雾', 'ferry', '312', '碧波号'];
const passage = fc.array(fc.constantFrom(...WORDS), { maxLength: 6 });
const wordings = fc.tuple(passage, passage, passage).map(encodeWording);

function dense(wording: string): number[] {
  const counts = countWords(wording);
  const weights = WORDS.map(
    (word) => Math.log1p(counts.get(word) ?? 0) * usualRarity(keyOf(WORD, word)),
  );
  return weights.map((weight) => weight / (Math.hypot(...weights) || 1));
}

test('packed vectors behave as dense ones', () => {
  fc.assert(
    fc.property(wordings, wordings, (first, second) => {
      const [a, b] = [vectorOf(termsOf(first)), vectorOf(termsOf(second))];
      const [x, y] = [dense(first), dense(second)];
      const products = x.map((weight, index) => weight * y[index]!);
      const { cosines, sharedWords } = overlapOf(a, b);
      expect(cosines[WORD]).toBeCloseTo(products.reduce((sum, product) => sum + product));
      expect(sharedWords).toBe(products.filter(Boolean).length);
      expect(WORDS.map((word) => weightOf(a, keyOf(WORD, word)) > 0)).toEqual(x.map(Boolean));
    }),
  );
});
