import { LeaseClock } from '@newsvane/shared/collect/lease-clock';
import { SECOND } from '@newsvane/shared/values/time';
import { afterEach, expect, test, vi } from 'vitest';
import { runBatch } from './batch';

vi.mock('webextension-polyfill', () => ({ default: {} }));
vi.mock('../permissions/policy', () => ({ mayFetch: () => true }));
vi.mock('../settings', () => ({ isActive: () => true, readSettings: async () => ({}) }));

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const addressOf = (length: number, page: number) =>
  `https://yunlan.example/news/800${length}${page > 1 ? `_${page}` : ''}.html`;

/** Runs a batch of articles with these numbers of pages, each of which takes 8 seconds to come. */
async function runArticles(...lengths: number[]) {
  const asked: string[] = [];
  vi.stubGlobal('fetch', async (url: string) => {
    asked.push(url);
    vi.setSystemTime(Date.now() + 8 * SECOND);
    const [, length = '', page = '1'] = /800(\d)(?:_(\d))?/.exec(url) ?? [];
    const next = `<a href="${addressOf(Number(length), Number(page) + 1)}">下一页</a>`;
    const html = `<h1>云岚市地铁三号线建设纪实</h1><div>2026-03-02 09:30 来源：云岚日报</div>
      <div><p>这是报道的第${page}部分，${'记者在现场了解到工程进展顺利，'.repeat(9)}完。</p></div>
      ${page < length ? next : ''}`;
    return Object.defineProperty(new Response(html), 'url', { value: url });
  });
  const tasks = lengths.map((length, id) => ({
    id,
    kind: 'article' as const,
    url: addressOf(length, 1),
  }));
  const results = await runBatch({ host: 'yunlan.example', delayMs: 0, tasks }, new LeaseClock());
  return { asked, results };
}

test('a task of several requests is cut off when the batch must end, and has no result', async () => {
  const { asked, results } = await runArticles(1, 9);
  expect(asked).toHaveLength(4);
  expect(results).toMatchObject([{ taskId: 0, outcome: 'done' }]);
});

test('the first task may run over, and no other begins after it', async () => {
  const { asked, results } = await runArticles(9, 1);
  expect(asked).toHaveLength(9);
  expect(results).toMatchObject([{ taskId: 0, outcome: 'done' }]);
});
