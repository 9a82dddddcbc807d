import { DAY } from '@newsvane/shared/values/time';

const DAYS = { day: 1, week: 7, month: 30 };

export type Period = keyof typeof DAYS;
export const PERIODS = Object.keys(DAYS) as Period[];

/** The period up to now. */
export function scopeOf(period: Period): { from: string; to: string } {
  const now = Date.now();
  return {
    from: new Date(now - DAYS[period] * DAY).toISOString(),
    to: new Date(now).toISOString(),
  };
}
