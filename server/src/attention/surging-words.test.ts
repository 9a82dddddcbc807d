import { expect, test } from 'vitest';
import { surgingWords } from './surging-words';

const now = [
  { keywords: ['台风', '登陆', '停课', '沿海'], index: 6 },
  { keywords: ['股市'], index: 3 },
  { keywords: ['台风', '航班'], index: 1 },
];

test('a standing word does not surge, and one story does not fill the list', () => {
  expect(surgingWords(now, [{ keywords: ['股市'], index: 5 }], 10)).toEqual([
    { word: '台风', stories: 2, share: 0.7, shareBefore: 0 },
    { word: '登陆', stories: 1, share: 0.6, shareBefore: 0 },
    { word: '航班', stories: 1, share: 0.1, shareBefore: 0 },
  ]);
});

test('the earlier share is unknown when the period before is empty', () => {
  expect(surgingWords(now, [], 1)).toEqual([
    { word: '台风', stories: 2, share: 0.7, shareBefore: null },
  ]);
});

test('words that any headline may have do not surge', () => {
  const stories = [
    { keywords: ['回应', '云澜', '网友', '大桥'], index: 3 },
    { keywords: ['关注', '工作', '回应', '滑雪场'], index: 1 },
  ];
  expect(surgingWords(stories, [], 10).map(({ word }) => word)).toEqual(['云澜', '大桥', '滑雪场']);
});

test('a story does not give a word and a part of it', () => {
  const stories = [{ keywords: ['云澜大桥', '云澜', '通车'], index: 1 }];
  expect(surgingWords(stories, [], 10).map(({ word }) => word)).toEqual(['云澜大桥', '通车']);
});
