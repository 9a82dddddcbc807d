import { expect, test } from 'vitest';
import { creditsOf } from './origin';

function article(site: string, url: string, source: string | null) {
  const time = '2026-03-02T00:00:00.000Z';
  return {
    id: 1,
    title: '',
    site,
    url,
    source,
    publishedAt: time,
    newsTime: time,
    takenDownAt: null,
  };
}

test('a site that names itself credits nobody, and the most credited come first', () => {
  const credits = creditsOf([
    article('weibo', 'https://s.weibo.com/weibo?q=a', '微博'),
    article('wire.example', 'https://www.wire.example/1', 'wire-hot'),
    article('sohu', 'https://www.sohu.com/a/1_1', '望潮财经'),
    article('sohu', 'https://www.sohu.com/a/2_1', '云岚日报'),
    article('ifeng', 'https://news.ifeng.com/c/1', '云岚日报'),
    article('ifeng', 'https://news.ifeng.com/c/2', null),
  ]);
  expect(credits.map(({ name, count }) => [name, count])).toEqual([
    ['云岚日报', 2],
    ['望潮财经', 1],
  ]);
});
