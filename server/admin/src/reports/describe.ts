import type { ReportTiming } from '@newsvane/shared/api/reports';
import { language, LANGUAGE_TAGS } from '@newsvane/shared/ui/i18n';
import { siteName } from '@newsvane/shared/ui/names';
import { t } from './messages';

/** 1 is Monday, as 1 January 2024 was. */
export function weekdayName(weekday: number): string {
  const format = { weekday: 'long', timeZone: 'UTC' } as const;
  const day = new Date(Date.UTC(2024, 0, weekday));
  return day.toLocaleDateString(LANGUAGE_TAGS[language.value], format);
}

export function describeTiming({ cadence, weekday, time }: ReportTiming): string {
  const days = cadence === 'weekly' ? [weekdayName(weekday)] : [];
  return [t(`cadence.${cadence}`), ...days, time].join(' · ');
}

export function describeSites(sites: readonly string[]): string {
  const list = new Intl.ListFormat(LANGUAGE_TAGS[language.value]);
  return t('sites', { sites: list.format(sites.map(siteName)) });
}
