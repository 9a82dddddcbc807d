import type { ScheduleFields } from '@newsvane/shared/api/reports';
import { language } from '@newsvane/shared/ui/i18n';

/** What a report is about and how it looks, whether it is made now or on a schedule. */
export type Choices = Pick<ScheduleFields, 'storyId' | 'watchId' | 'sites' | 'format' | 'language'>;

export function newChoices(given: Partial<Choices> = {}): Choices {
  const about = { storyId: null, watchId: null, sites: [] };
  return { ...about, format: 'html', language: language.value, ...given };
}

export function newSchedule(choices: Choices = newChoices(), name: string = ''): ScheduleFields {
  return { ...choices, name, cadence: 'weekly', weekday: 1, time: '08:30', channelIds: [] };
}
