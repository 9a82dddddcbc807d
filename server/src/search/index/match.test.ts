import { parseQuery } from '@newsvane/shared/query/parse';
import type { Term } from '@newsvane/shared/query/query';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expressionOf, marksIn } from '../results/marks';
import { openBuilt } from '../../../../test/support/segments';
import { buildSegment } from './build';
import { matchQuery } from './match';
import { FULL_SIZE, planMerge } from './merge-plan';
import { openUnindexed } from './open';

type Text = { title: string; body?: string; site?: string; time?: number };

function articlesOf(texts: Text[]) {
  return texts.map((text, id) => ({
    id,
    time: 0,
    site: '',
    source: '',
    body: '',
    ...text,
  }));
}

const indexOf = (texts: Text[]) => [openBuilt(buildSegment(articlesOf(texts)))];

const termOf = (text: string, inTitle = false): Term => ({
  kind: 'term',
  text,
  isPrefix: false,
  inTitle,
});

const textOf = (units: string[], maxLength: number) =>
  fc.string({ unit: fc.constantFrom(...units), maxLength, size: 'max' });

test('a Chinese term finds exactly what a scan finds', () => {
  const units = ['养', '老', '金', '𠮷', '𠮶', '，', 'a', '1', ' '];
  const article = fc.record({ title: textOf(units, 8), body: textOf(units, 300) });
  const term = textOf(units, 5).filter((text) => /[养老金𠮷𠮶]/u.test(text) && !/^ | $/.test(text));
  const squeeze = (text: string) => text.replace(/ +/g, ' ');
  fc.assert(
    fc.property(
      fc.array(article, { maxLength: 20 }),
      term,
      fc.boolean(),
      (texts, text, inTitle) => {
        const scanned = texts.flatMap(({ title, body }, id) => {
          const searched = inTitle ? [title] : [title, body];
          return searched.some((field) => squeeze(field).includes(squeeze(text))) ? [id] : [];
        });
        const found = matchQuery(termOf(text, inTitle), indexOf(texts));
        expect(found.map(({ id }) => id)).toEqual(scanned);
        const unindexed = matchQuery(termOf(text, inTitle), [openUnindexed(articlesOf(texts))]);
        expect(unindexed).toEqual(found);
      },
    ),
    { numRuns: 500 },
  );
});

test('a Latin term finds the texts that have it as a word, and marks are made in just those', () => {
  const titles = fc.array(textOf(['a', 'B', '1', ' ', '-', '新'], 12), { maxLength: 20 });
  const word = textOf(['a', 'b', '1'], 3).filter(Boolean);
  fc.assert(
    fc.property(titles, word, (texts, text) => {
      const idsWhere = (test: (title: string) => boolean) =>
        texts.flatMap((title, id) => (test(title) ? [id] : []));
      const scanned = idsWhere((title) =>
        title
          .toLowerCase()
          .split(/[ 新-]/)
          .includes(text),
      );
      const found = matchQuery(termOf(text), indexOf(texts.map((title) => ({ title }))));
      expect(found.map(({ id }) => id)).toEqual(scanned);
      const expressions = [expressionOf(termOf(text))];
      expect(idsWhere((title) => marksIn(title, expressions).length > 0)).toEqual(scanned);
    }),
    { numRuns: 500 },
  );
});

test('keys in every block of a large segment are found', () => {
  const character = (n: number) => String.fromCharCode(0xac00 + (n % 11_000));
  const titles = Array.from({ length: 5000 }, (_, n) => character(n) + character(7 * n + 1));
  const segment = buildSegment(articlesOf(titles.map((title) => ({ title }))));
  const index = [openBuilt(segment)];
  expect(segment.catalogue.blockKeys.length).toBeGreaterThan(10);
  const found = titles.map((title) => matchQuery(termOf(title), index).map(({ id }) => id));
  expect(found).toEqual(titles.map((_, id) => [id]));
});

const archive = indexOf([
  { title: '基本养老金上调', site: 'netease', time: Date.parse('2026-01-04T15:59Z') },
  { title: '養老金怎麼領', body: '新 ＭＡＣ 發布', time: Date.parse('2026-01-04T16:00Z') },
  { title: '养老', body: '金价上涨。A new machine', site: 'yunlan.example' },
  { title: '问答', body: '养老金、养老金、养老金' },
]);

test.each([
  ['养老金', [0, 1, 3]],
  ['金', [0, 1, 2, 3]],
  ['mac', [1]],
  ['Mac*', [1, 2]],
  ['"new machine"', [2]],
  ['养老金 -上调', [1, 3]],
  ['-养老金', [2]],
  ['title:养老金', [0, 1]],
  ['(上调 OR 上涨) 养老', [0, 2]],
  ['site:网易', [0]],
  ['site:news.163.com OR site:www.yunlan.example', [0, 2]],
  ['养老金 after:2026-01-05', [1]],
  ['上调 before:2026-01-05', [0]],
])('%s', (text, ids) => {
  expect(matchQuery(parseQuery(text), archive).map(({ id }) => id)).toEqual(ids);
});

test('a match in the title outranks any number in the body', () => {
  const [first, second, inBody] = matchQuery(termOf('养老金'), archive, { isScored: true }).map(
    ({ score }) => score,
  );
  expect(Math.min(first!, second!)).toBeGreaterThan(inBody!);
});

test('articles that arrive one by one are indexed a few times each, in few segments', () => {
  let segments: { id: number; size: number }[] = [];
  let [nextId, indexed] = [0, 0];
  for (let article = 0; article < 20_000; article++) {
    for (let size = 1000; size > 0;) {
      segments.push({ id: nextId++, size });
      indexed += size;
      const merged = planMerge(segments);
      size = segments.reduce((sum, each) => sum + (merged.includes(each.id) ? each.size : 0), 0);
      segments = segments.filter(({ id }) => !merged.includes(id));
    }
  }
  expect(indexed / (20_000 * 1000)).toBeLessThanOrEqual(5);
  expect(segments.length).toBeLessThan(30);
  expect(Math.max(...segments.map(({ size }) => size))).toBeLessThan(1.5 * FULL_SIZE);
});
