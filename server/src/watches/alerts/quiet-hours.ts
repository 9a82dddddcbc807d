import type { QuietHours } from '@newsvane/shared/api/watches';
import { nextRun } from '../../crawl/sources/schedule';

/** When a message may go out: now, or at the end of the quiet hours that it falls in. */
export function releaseTime(quiet: QuietHours | null, now: Date, timeZone: string): Date {
  if (!quiet) return now;
  const next = (time: string): Date => nextRun({ kind: 'daily', times: [time] }, now, timeZone);
  const end = next(quiet.to);
  // It is quiet whenever an end comes before the next beginning, across midnight or not.
  return end < next(quiet.from) ? end : now;
}
