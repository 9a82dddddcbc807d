import { crawlSettings } from '@newsvane/shared/api/crawls';
import { expect, test } from 'vitest';
import type { QueuedTask } from '../queue/tables';
import { Frontier } from './frontier';
import { targetOf } from './scope';

const SITE = 'https://www.yunlan.com';

/** What one address is queued with, each time that a page links to it with one of these places. */
function queuedAfter(...places: number[]) {
  const frontier = new Frontier(1, crawlSettings.parse({ startUrls: [SITE] }));
  const task = { depth: 0, details: {} } as QueuedTask;
  return places.map((priority) => {
    const finding = { title: '', links: [{ ...targetOf(`${SITE}/a`), priority }] };
    const result = { task, url: SITE, fetchedAt: new Date(), finding };
    return frontier.tasksAfter(result, true)[0]?.priority;
  });
}

test('links from pages on topic add up, but never pass one whose own text is on topic', () => {
  expect(queuedAfter(-4, -3, -4, -4, -12)).toEqual([-4, -7, -10, undefined, -12]);
});

test('a link that pages off topic have too does not add up', () => {
  expect(queuedAfter(10, -3, -2, -4)).toEqual([10, -3, undefined, -4]);
});

test('breadth-first queues an address again only from nearer the start', () => {
  expect(queuedAfter(2, 2, 3, 1)).toEqual([2, undefined, undefined, 1]);
});
