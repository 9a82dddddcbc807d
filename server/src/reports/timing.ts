import type { ReportTiming } from '@newsvane/shared/api/reports';
import { Cron } from 'croner';

function cronOf({ cadence, time, weekday }: ReportTiming, timezone: string): Cron {
  const [hour, minute] = time.split(':').map(Number);
  const days = { daily: '* * *', weekly: `* * ${weekday}`, monthly: '1 * *' }[cadence];
  return new Cron(`${minute} ${hour} ${days}`, { timezone });
}

function found(time: Date | null | undefined): Date {
  if (!time) throw new Error('A schedule has no such time');
  return time;
}

export function timeAfter(timing: ReportTiming, timeZone: string, time: Date): Date {
  return found(cronOf(timing, timeZone).nextRun(time));
}

export function timeBefore(timing: ReportTiming, timeZone: string, time: Date): Date {
  return found(cronOf(timing, timeZone).previousRuns(1, time)[0]);
}

/** The last of its times that has come. */
export function latestTime(timing: ReportTiming, timeZone: string, now: Date): Date {
  return timeBefore(timing, timeZone, new Date(now.getTime() + 1));
}
