import { stepStart } from '@newsvane/shared/ui/chart/axis';
import type { Trend } from '@newsvane/shared/ui/chart/config';
import { formatClock } from '@newsvane/shared/ui/format';
import { dayOf, timeZone } from '@newsvane/shared/ui/zone';
import { CSV_START, toCsvLine } from '@newsvane/shared/values/spreadsheet';
import { HOUR } from '@newsvane/shared/values/time';
import { t } from './messages';

/** A row for each step. What was not measured is an empty cell. */
export function trendToCsv({ axis, series }: Trend): string {
  const timeHeading = axis.elapsed ? t('hoursSince') : t('time', { zone: timeZone.value });
  const rows = Array.from({ length: axis.steps }, (_, step) => {
    const start = stepStart(axis, step);
    const time = axis.elapsed ? start / HOUR : `${dayOf(start)} ${formatClock(start)}`;
    return [time, ...series.map(({ values }) => values[step])];
  });
  const headings = [timeHeading, ...series.map(({ label }) => label)];
  return CSV_START + [headings, ...rows].map(toCsvLine).join('');
}
