import type { Totals } from '@newsvane/shared/api/figures';
import { BEIJING_OFFSET, HOUR } from '@newsvane/shared/values/time';

/** Hours of reading since 1970: time that runs slowly at night in Beijing, and never backwards. */
function wakingHours(time: Date): number {
  const hours = (time.getTime() + BEIJING_OFFSET) / HOUR;
  const perHour = (2 * Math.PI) / 24;
  const busiestHour = 15.5;
  return hours + (0.8 * Math.sin((hours - busiestHour) * perHour)) / perHour;
}

/** The share of a wave's readers who have come by `now`: a quick rise, then a long tail. */
function arrived(start: Date, now: Date, halfAfterHours: number): number {
  const progress = (Math.max(0, wakingHours(now) - wakingHours(start)) / halfAfterHours) ** 1.6;
  return progress / (1 + progress);
}

export interface Audience {
  publishedAt: Date;
  /** The views that the first wave ends with. */
  size: number;
  /** How long it takes half of them to come. */
  halfAfterHours: number;
  flaresAt?: Date;
  /** Comments for each view. */
  talkativeness: number;
}

/** Counters that only grow. */
export function countsOf(audience: Audience): (now: Date) => Totals {
  const { publishedAt, size, halfAfterHours, flaresAt, talkativeness } = audience;
  return (now) => {
    const flare = flaresAt ? 0.9 * arrived(flaresAt, now, 3) : 0;
    const views = size * (arrived(publishedAt, now, halfAfterHours) + flare);
    return {
      views: Math.round(views),
      comments: Math.round(views * talkativeness),
      participants: Math.round(views * talkativeness * 9),
      likes: Math.round(views * talkativeness * 0.6),
    };
  };
}
