import fc from 'fast-check';
import { expect, test } from 'vitest';
import { jsonAfter } from './embedded-json';

test.each([
  ['var data = {"a": "}\\"];"}; go({})', 'var data', { a: '}"];' }],
  ['jQuery17_9([1, [2]]);', '', [1, [2]]],
  ['if (window.DATA) go(); window.DATA = {"a": 1}', 'window.DATA', { a: 1 }],
  ['data = {}.x; x = {a: 1}; x = {"a": 2}', 'x', { a: 2 }],
  ['var data = {a: run()}', 'var data', undefined],
  ['var data = {"a": 1', 'var data', undefined],
  ['{"a": 1}', 'var data', undefined],
])('reads %s', (text, marker, expected) => {
  expect(jsonAfter(text, marker)).toEqual(expected);
});

test('finds any JSON value, whatever follows it', () => {
  fc.assert(
    fc.property(fc.json(), fc.string(), (json, rest) => {
      expect(jsonAfter(`var x = [${json}]${rest}`, 'var x')).toEqual([JSON.parse(json)]);
    }),
  );
});
