import * as z from 'zod';
import { endpoint } from './endpoint';

export const DEFAULT_TIME_ZONE = 'Asia/Shanghai';

function isTimeZone(name: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone: name }));
  } catch {
    return false;
  }
}

/** What an admin sets for the whole team. */
export const preferences = z.object({
  /** For every chart, day boundary and schedule. */
  timeZone: z.string().max(64).refine(isTimeZone, 'must be a time zone such as Asia/Shanghai'),
});
export type Preferences = z.infer<typeof preferences>;

export const getPreferences = endpoint({
  method: 'GET',
  path: '/api/v1/preferences',
  summary: "The team's settings.",
  access: 'glance',
  reply: preferences,
});

export const updatePreferences = endpoint({
  method: 'PATCH',
  path: '/api/v1/preferences',
  summary: "Change the team's settings.",
  access: 'administer',
  body: preferences.partial(),
  reply: preferences,
});
