import { crawlSettings } from '@newsvane/shared/api/crawls';
import { describe, expect, test } from 'vitest';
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

describe('a list that is found nearer the start', () => {
  /** A frontier that has read this many lists, each nine links from the start and from any article. */
  function afterLists(count: number) {
    const frontier = new Frontier(1, crawlSettings.parse({ startUrls: [SITE], depth: 20 }));
    const read = (page: number, depth: number, formerDepth?: number) => {
      const task = { depth, details: { trail: { barren: 9 } } } as QueuedTask;
      const links = [{ ...targetOf(`${SITE}/list/${page + 1}`), priority: depth + 1 }];
      const finding = { title: '', links };
      const result = { task, url: `${SITE}/list/${page}`, fetchedAt: new Date(), finding };
      return frontier.tasksAfter(result, false, { formerDepth });
    };
    for (let page = 0; page < count; page++) read(page, 9);
    return read;
  }

  test('does not count twice towards a trap', () => {
    const read = afterLists(30);
    for (let page = 0; page < 30; page++) expect(read(page, 8, 9)).toHaveLength(1);
  });

  test('is trusted as any other page that near', () => {
    const read = afterLists(50);
    expect(read(49, 8, 9)).toEqual([]);
    expect(read(49, 1, 8)).toHaveLength(1);
  });
});
