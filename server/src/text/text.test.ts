import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fold } from './fold';
import { relevance } from './relevance';
import { createWordCutter } from './words';

test('folding evens out width, case and script', () => {
  expect(fold('ＡＩ晶片與裡面，Café')).toBe('ai晶片与里面,café');
});

test('folding keeps each character in its place, and needs doing only once', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => {
      expect(fold(text)).toHaveLength(text.length);
      expect(fold(fold(text))).toBe(fold(text));
    }),
  );
});

test.each([
  ['A股的銀行股上漲了3.5%', 'a股 银行 股 上涨 3.5%'],
  ['The company’s 1,200 batteries and iPhone17', 'company 1200 battery iphone17'],
  ['？！🙂', ''],
])('cuts %s', (text, words) => {
  expect(createWordCutter({ words: [], stopWords: [] })(text).join(' ')).toBe(words);
});

test("the users' words stay whole, and their stop words go", () => {
  const cut = createWordCutter({ words: ['叮叮很饱', 'Model Z', 'C++'], stopWords: ['發布'] });
  expect(cut('叮叮很饱发布model z和C++ Model Zero')).toEqual([
    '叮叮很饱',
    'model z',
    'c++',
    'model',
    'zero',
  ]);
});

test('relevance grows with how much of the topic a text has', () => {
  const texts = ['樱桃上市', '新能源', '新能源汽车降价', '新能源汽車電池'];
  const scores = texts.map((text) => relevance('新能源汽车 电池', text));
  expect(scores[0]).toBe(0);
  expect(new Set(scores).size).toBe(texts.length);
  expect(scores.toSorted((a, b) => a - b)).toEqual(scores);
  expect(relevance('AI', 'He said so')).toBe(0);
});
