import type { Schedule, Source } from '@newsvane/shared/api/sources';
import { formatDuration } from '@newsvane/shared/ui/format';
import { listName, siteName } from '@newsvane/shared/ui/names';
import { explainTrouble, type Trouble } from '@newsvane/shared/ui/source-report';
import { MINUTE } from '@newsvane/shared/values/time';
import { t } from './messages';

const MOST_TIMES_LISTED = 3;

/** Its name among its site's sources. */
export function shortName({ site, list, own }: Source): string {
  return own ? (own.name ?? new URL(own.url).host) : listName(site, list);
}

export function sourceName(source: Source): string {
  return source.own ? shortName(source) : `${siteName(source.site)} · ${shortName(source)}`;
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

export function troubleOf({
  enabled,
  state,
  failure,
  waitingForBrowser,
}: Source): Trouble | undefined {
  if (!enabled) return undefined;
  if (failure && (state === 'failing' || waitingForBrowser)) return explainTrouble(failure);
  if (waitingForBrowser) return explainTrouble('browser');
  return state === 'stale' ? explainTrouble('stale') : undefined;
}
