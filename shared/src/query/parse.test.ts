import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseQuery } from './parse';
import { QueryError, type Query } from './query';

function show(query: Query): string {
  switch (query.kind) {
    case 'term':
      return `${query.inTitle ? 'T' : ''}<${query.text}>${query.isPrefix ? '*' : ''}`;
    case 'group':
      return `(${query.parts.map(show).join(query.least === 1 ? ' | ' : ' & ')})`;
    case 'not':
      return `!${show(query.part)}`;
    case 'site':
    case 'source':
      return `${query.kind}=${query.name}`;
    default:
      return `${query.kind}=${new Date(query.time).toISOString()}`;
  }
}

function faultOf(text: string) {
  try {
    return show(parseQuery(text));
  } catch (error) {
    if (!(error instanceof QueryError)) throw error;
    return [error.fault, error.position];
  }
}

test.each([
  ['青禾 召回', '(<青禾> & <召回>)'],
  ['青禾　召回 OR 投诉', '(<青禾> & (<召回> | <投诉>))'],
  ['青禾 AND（召回｜投诉） －广告', '(<青禾> & (<召回> | <投诉>) & !<广告>)'],
  ['“青禾 乳业” -"年 报" 「灯会」', '(<青禾 乳业> & !<年 报> & <灯会>)'],
  ['mac* "new mac"* wi-fi or', '(<mac>* & <new mac>* & <wi-fi> & <or>)'],
  ['Title:(甲 OR 乙) 标题：丙 NOT title:丁', '((T<甲> | T<乙>) & T<丙> & !T<丁>)'],
  ['site:163.com source:"云澜 日报" 8:30', '(site=163.com & source=云澜 日报 & <8:30>)'],
  ['after:2026-01-05', 'after=2026-01-04T16:00:00.000Z'],
  ['before：2026年1月5日', 'before=2026-01-04T16:00:00.000Z'],
])('%s', (text, expected) => {
  expect(show(parseQuery(text))).toBe(expected);
});

test("a day begins in the team's zone, unless the time names its own", () => {
  expect(show(parseQuery('after:2026-01-05 before:2026-01-06T00:00+08:00', 'UTC'))).toBe(
    '(after=2026-01-05T00:00:00.000Z & before=2026-01-05T16:00:00.000Z)',
  );
});

test.each([
  ['  ', 'empty', 2],
  ['甲 “乙', 'open-quote', 2],
  ['甲 (乙 丙', 'open-bracket', 2],
  ['甲) 乙', 'stray-bracket', 1],
  ['甲 OR', 'missing-word', 4],
  ['甲 ()', 'missing-word', 3],
  ['甲 - 乙', 'missing-word', 2],
  ['*', 'missing-word', 0],
  ['after:上周', 'bad-date', 6],
  ['('.repeat(500), 'too-deep', 20],
])('"%s" points at its fault', (text, fault, position) => {
  expect(faultOf(text)).toEqual([fault, position]);
});

test('any text is read, or refused at a spot inside it', () => {
  const pieces = ['甲', 'a', ' ', '(', '）', '"', '-', '*', ' OR ', 'title:', 'after:'];
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...pieces) }), (text) => {
      const outcome = faultOf(text);
      expect(typeof outcome === 'string' ? 0 : outcome[1]).toBeLessThanOrEqual(text.length);
    }),
    { numRuns: 1000 },
  );
});

test('brackets within a name are part of it, and any others group', () => {
  const name = '青禾乳业（云岚）有限公司';
  expect(parseQuery(name)).toMatchObject({ kind: 'term', text: name });
  expect(parseQuery('(青禾(中国) OR 星野)')).toEqual(parseQuery('"青禾(中国)" OR 星野'));
  for (const inner of ['召回|投诉', '召回 投诉', '-广告', 'title:召回']) {
    expect(parseQuery(`青禾(${inner})`)).toEqual(parseQuery(`青禾 (${inner})`));
  }
  expect(parseQuery('青禾 NOT(广告)')).toEqual(parseQuery('青禾 -广告'));
});
