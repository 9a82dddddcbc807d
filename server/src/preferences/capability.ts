import { getPreferences, updatePreferences } from '@newsvane/shared/api/preferences';
import type { Capability } from '../capability';
import { route } from '../http/route';
import { readPreferences, writePreferences } from './preferences';

export const preferencesCapability: Capability = {
  routes: ({ db }) => [
    route(getPreferences, () => readPreferences(db)),

    route(updatePreferences, async ({ body }) => {
      await writePreferences(db, body);
      return readPreferences(db);
    }),
  ],
};
