import type { Schedule, Source } from '@newsvane/shared/api/sources';
import { failureReason, failureRemedy } from '@newsvane/shared/ui/failures';
import { formatDuration } from '@newsvane/shared/ui/format';
import { listName, siteName } from '@newsvane/shared/ui/names';
import { MINUTE } from '@newsvane/shared/values/time';
import { t } from './messages';

const MOST_TIMES_LISTED = 3;

export interface Trouble {
  reason: string;
  remedy: string;
  /** In the collector's own words. */
  detail?: string;
}

export function sourceName({ site, list }: Source): string {
  return `${siteName(site)} · ${listName(site, list)}`;
}

export function describeSchedule(schedule: Schedule): string {
  if (schedule.kind === 'interval') {
    return t('every', { interval: formatDuration(schedule.minutes * MINUTE) });
  }
  const { times } = schedule;
  return times.length > MOST_TIMES_LISTED
    ? t('dailyOften', { n: times.length })
    : t('daily', { times: times.join(', ') });
}

/** What keeps a source from delivering, and what to do about it. */
export function troubleOf({
  enabled,
  state,
  failure,
  waitingForBrowser,
}: Source): Trouble | undefined {
  if (!enabled) return undefined;
  if (failure && (state === 'failing' || waitingForBrowser)) {
    const { cause, message } = failure;
    return { reason: failureReason(cause), remedy: failureRemedy(cause), detail: message };
  }
  if (waitingForBrowser) return { reason: t('browserReason'), remedy: t('browserRemedy') };
  return state === 'stale' ? { reason: t('staleReason'), remedy: t('staleRemedy') } : undefined;
}
