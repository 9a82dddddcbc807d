import { expect, test } from 'vitest';
import { milestonesOf } from './milestones';

test('milestones are the ends, the story asked about, and the largest of each busy day', () => {
  // Two stories a day for twenty days. The second is large on days 5 to 10.
  const stories = Array.from({ length: 40 }, (_, id) => {
    const day = Math.floor(id / 2);
    const articleCount = id % 2 === 1 && day >= 5 && day <= 10 ? 9 : 1;
    return { id, articleCount, firstAt: new Date(Date.UTC(2024, 2, 1 + day, id % 2)) };
  });
  expect(milestonesOf(stories, 30).map(({ id }) => id)).toEqual([
    0, 11, 13, 15, 17, 19, 21, 30, 39,
  ]);
});
