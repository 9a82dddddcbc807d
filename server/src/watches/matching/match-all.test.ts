import { parseQuery } from '@newsvane/shared/query/parse';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openBuilt } from '../../../../test/support/segments';
import { buildSegment } from '../../search/index/build';
import { matchQuery } from '../../search/index/match';
import { matchAll } from './match-all';
import { Sieve } from '../../search/sieve';

const WORDS = ['青鸾', '青鸞', '汽车', '车', '召回', 'mac', 'MacBook', 'ＡＩ', 'ai', '11月', '1月'];
const text = fc
  .array(fc.constantFrom(...WORDS, ' ', '\n', '，'), { maxLength: 8 })
  .map((parts) => parts.join(''));

const { query } = fc.letrec((tie) => ({
  query: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(...WORDS, 'mac*', '"mac ai"', '"青鸾 汽车"', 'title:青鸾', 'site:sina'),
    fc
      .tuple(tie('query'), fc.constantFrom(' ', ' OR ', ' -'), tie('query'))
      .map(([a, joint, b]) => `(${String(a)}${joint}${String(b)})`),
  ),
}));

test('watches match exactly what a search for each would find', () => {
  fc.assert(
    fc.property(
      fc.array(query, { maxLength: 12 }),
      fc.array(fc.tuple(text, text), { minLength: 1 }),
      (texts, pairs) => {
        const entries = texts.map((each) => ({ query: parseQuery(each, 'UTC') }));
        const articles = pairs.map(([title, body], id) => ({
          id,
          time: 0,
          site: id % 2 ? 'sina' : 'sohu',
          source: '',
          title,
          body,
        }));
        const found = matchAll(new Sieve(entries), articles);
        const segments = [openBuilt(buildSegment(articles))];
        for (const entry of entries) {
          expect(
            found.filter((match) => match.entry === entry).map(({ articleId }) => articleId),
          ).toEqual(matchQuery(entry.query, segments).map(({ id }) => id));
        }
      },
    ),
    { numRuns: 150 },
  );
});
