import { preferences, type Preferences } from '@newsvane/shared/api/preferences';
import { DEFAULT_TIME_ZONE } from '@newsvane/shared/values/zone';
import { insertRows } from '../db/bulk';
import type { Queries } from '../db/pool';
import { preferenceValues } from './tables';

const DEFAULTS: Preferences = {
  timeZone: DEFAULT_TIME_ZONE,
  keepArticlesDays: null,
  keepBackups: 7,
};

export async function readPreferences(db: Queries): Promise<Preferences> {
  const rows = await db.select().from(preferenceValues);
  const changed = rows.map(({ name, value }): [string, unknown] => [name, JSON.parse(value)]);
  return preferences.parse({ ...DEFAULTS, ...Object.fromEntries(changed) });
}

export async function writePreferences(db: Queries, changes: Partial<Preferences>): Promise<void> {
  const rows = Object.entries(changes).map(([name, value]) => ({
    name,
    value: JSON.stringify(value),
  }));
  await insertRows(db, preferenceValues, rows, ['value']);
}

/** An IANA name. */
export async function getTimeZone(db: Queries): Promise<string> {
  return (await readPreferences(db)).timeZone;
}
