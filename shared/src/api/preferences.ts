import * as z from 'zod';
import { zoneOffset } from '../values/zone';
import { endpoint } from './endpoint';

function isTimeZone(name: string): boolean {
  try {
    return Number.isFinite(zoneOffset(name, 0));
  } catch {
    return false;
  }
}

export const keepArticlesDays = z.int().min(7).max(36_500);

/** What an admin sets for the whole team. */
export const preferences = z.object({
  /** For every chart, day boundary and schedule. */
  timeZone: z.string().max(64).refine(isTimeZone, 'must be a time zone such as Asia/Shanghai'),
  /** Articles with no news or reading for so long are deleted. Null keeps them all. */
  keepArticlesDays: keepArticlesDays.nullable(),
  /** How many daily backups are kept. With 0, none is taken and none is deleted. */
  keepBackups: z.int().min(0).max(365),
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
