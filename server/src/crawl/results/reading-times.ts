import { DAY, HOUR, MINUTE } from '@newsvane/shared/values/time';

const SHORTEST_MS = 5 * MINUTE;
const LONGEST_MS = 12 * HOUR;
const LONGEST_WHILE_MOVING_MS = 30 * MINUTE;
/** An article is followed this long, and for as long after as it moves, up to the limit. */
const FOLLOW_MS = 3 * DAY;
const FOLLOW_LIMIT_MS = 14 * DAY;
/** Moving is growth by this share an hour, and by enough to tell from a stray comment. */
const MOVING_SHARE = 0.05;
const MOVING_AMOUNT = 10;

/** A reading's time, and its figures added up. */
export interface Sample {
  at: number;
  total: number;
}

function trendOf(previous?: Sample, latest?: Sample): 'moving' | 'still' | 'ordinary' {
  if (!previous || !latest || latest.at <= previous.at) return 'ordinary';
  const growth = latest.total - previous.total;
  if (growth <= 0) return 'still';
  const perHour = (growth * HOUR) / (latest.at - previous.at);
  return growth >= MOVING_AMOUNT && perHour >= MOVING_SHARE * previous.total
    ? 'moving'
    : 'ordinary';
}

/** How long to wait before reading an article's counter again, or nothing when it is time to stop. */
export function nextReadingDelay(
  ageMs: number,
  previous?: Sample,
  latest?: Sample,
): number | undefined {
  const trend = trendOf(previous, latest);
  if (ageMs >= (trend === 'moving' ? FOLLOW_LIMIT_MS : FOLLOW_MS)) return undefined;
  const delay = {
    moving: Math.min(ageMs / 8, LONGEST_WHILE_MOVING_MS),
    ordinary: ageMs / 3,
    still: ageMs,
  }[trend];
  return Math.round(Math.min(Math.max(delay, SHORTEST_MS), LONGEST_MS));
}
