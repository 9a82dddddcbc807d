import { dayOf } from '../stories/matching/days';

const BUSIEST_DAYS = 6;

interface Dated {
  id: number;
  articleCount: number;
  firstAt: Date;
}

/**
 * A long thread in a few lines: its first and latest story, the one asked about, and the largest
 * of each of its busiest days. Takes and returns stories from the earliest on.
 */
export function milestonesOf<Story extends Dated>(stories: Story[], currentId: number): Story[] {
  const days = new Map<number, { total: number; largest: Story }>();
  for (const story of stories) {
    const key = dayOf(story.firstAt.getTime());
    const day = days.get(key) ?? { total: 0, largest: story };
    day.total += story.articleCount;
    if (story.articleCount > day.largest.articleCount) day.largest = story;
    days.set(key, day);
  }
  const busiest = [...days.values()].sort((a, b) => b.total - a.total).slice(0, BUSIEST_DAYS);
  const chosen = new Set([stories[0], stories.at(-1), ...busiest.map(({ largest }) => largest)]);
  return stories.filter((story) => chosen.has(story) || story.id === currentId);
}
