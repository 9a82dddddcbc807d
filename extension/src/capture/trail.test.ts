import type { Totals } from '@newsvane/shared/api/figures';
import type { ArticlePage } from '@newsvane/shared/collect/read-page';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { noteDeparture, noteSighting, type Trail } from './trail';

const bodyOf = (name: string) => `${name}的导语。\n${name}的第二段，也是全文最长的一段。`;

function page(title: string, body = bodyOf(title), figures?: Totals): ArticlePage {
  return { article: { url: 'https://example.com/', title, body }, figures, statesAnother: false };
}

/** One document, which is shown pages in turn. */
function visit() {
  let trail: Trail = [];
  return {
    show: (key: string, shown: ArticlePage) => {
      const verdict = noteSighting(trail, key, shown);
      trail = verdict.trail;
      return verdict.news;
    },
    leave: (key: string, shown: ArticlePage) => void (trail = noteDeparture(trail, key, shown)),
  };
}

test('sends an article again only when it shows more', () => {
  const { show } = visit();
  expect(show('a', page('甲', '摘要'))).toBeDefined();
  expect(show('a', page('甲'))?.article.body).toBe(bodyOf('甲'));
  expect(show('a', page('甲'))).toBeUndefined();
  expect(show('a', page('甲', `${bodyOf('甲')}\n结尾。`))).toBeDefined();
});

test('does not pass off an unchanged count as a new reading', () => {
  const { show } = visit();
  show('a', page('甲', undefined, { comments: 5 }));
  const news = show('a', page('甲', undefined, { comments: 5, views: 90 }));
  expect(news?.figures).toEqual({ views: 90 });
});

test('withholds a count that came to the last article after its last look', () => {
  const { show, leave } = visit();
  show('a', page('甲'));
  leave('a', page('甲', undefined, { comments: 5 }));
  expect(show('b', page('乙', undefined, { comments: 5 }))).toMatchObject({ figures: undefined });
  expect(show('b', page('乙', undefined, { comments: 5 }))).toBeUndefined();
  expect(show('b', page('乙', undefined, { comments: 7 }))?.figures).toEqual({ comments: 7 });
});

test('knows an article that was left before it could be read', () => {
  const { show, leave } = visit();
  leave('a', page('甲'));
  expect(show('b', page('甲'))).toBeUndefined();
  expect(show('b', page('乙'))).toBeDefined();
});

test('takes no article from a page that has the next one appended', () => {
  const { show } = visit();
  show('a', page('甲'));
  expect(show('b', page('乙', `${bodyOf('甲')}\n${bodyOf('乙')}`))).toBeUndefined();
});

const PARTS = ['address', 'title', 'body', 'count'] as const;

test("never sends one article's parts as another's, in whatever order they change", () => {
  const step = fc.record({
    order: fc.shuffledSubarray([...PARTS], { minLength: PARTS.length }),
    looks: fc.array(fc.boolean(), { minLength: PARTS.length, maxLength: PARTS.length }),
  });
  fc.assert(
    fc.property(fc.array(step, { minLength: 1, maxLength: 4 }), (steps) => {
      const { show, leave } = visit();
      const shown = { address: 1, title: 1, body: 1, count: 1 };
      const current = () =>
        page(`第${shown.title}篇`, bodyOf(`第${shown.body}篇`), { comments: shown.count });
      const captured = new Set<number>();
      const look = () => {
        const news = show(String(shown.address), current());
        if (!news) return;
        captured.add(shown.address);
        expect(news.article.title).toBe(`第${shown.address}篇`);
        expect(news.article.body).toBe(bodyOf(`第${shown.address}篇`));
        expect([undefined, shown.address]).toContain(news.figures?.comments);
      };

      look();
      for (const { order, looks } of steps) {
        for (const [index, part] of order.entries()) {
          if (part === 'address') leave(String(shown.address), current());
          shown[part]++;
          // A count that changes before all else looks like growth. The hold in the page covers it.
          const isOnlyCountAhead = shown.count > Math.max(shown.address, shown.title, shown.body);
          if (looks[index] && !isOnlyCountAhead) look();
        }
        look();
      }
      expect(captured.size).toBe(steps.length + 1);
    }),
  );
});
