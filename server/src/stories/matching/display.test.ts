import { expect, test } from 'vitest';
import { extractOf, spellerOf } from './display';

test('an extract leaves out the title and the dateline, and ends with a sentence', () => {
  const sentence = '台风今晚登陆，沿海各县已经开放安置点，可以保障转移群众的生活。';
  const body = `台风来了\n本报海州7月2日电（记者林小满）${sentence.repeat(9)}`;
  expect(extractOf('台风来了', body)).toBe(sentence.repeat(5));
});

test('an endless sentence is cut between characters, and says so', () => {
  expect(extractOf('', '𠮷'.repeat(200))).toBe(`${'𠮷'.repeat(79)}…`);
});

test('a word is spelled as the text has it', () => {
  const spell = spellerOf(['Spain said AI recalls hit 臺灣']);
  expect(['ai', 'recall', '台湾', 'absent'].map(spell)).toEqual([
    'AI',
    'recalls',
    '臺灣',
    'absent',
  ]);
});
