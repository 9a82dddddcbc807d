import type { Schedule } from '@newsvane/shared/api/sources';
import { MINUTE } from '@newsvane/shared/values/time';
import { Cron } from 'croner';

/** The first run after `last`. Times of day are read in `timezone`. */
export function nextRun(schedule: Schedule, last: Date, timezone: string): Date {
  if (schedule.kind === 'interval') return new Date(last.getTime() + schedule.minutes * MINUTE);
  const runs = schedule.times.map((time) => {
    const [hour, minute] = time.split(':').map(Number);
    return new Cron(`${minute} ${hour} * * *`, { timezone }).nextRun(last)?.getTime() ?? Infinity;
  });
  return new Date(Math.min(...runs));
}
