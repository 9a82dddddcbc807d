import * as z from 'zod';
import { endpoint } from './endpoint';
import { idParams, instant, rowId, timeOfDay } from './fields';
import { foundSource, sourceSelectors, taskFailure } from './tasks';

export const schedule = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('interval'), minutes: z.int().min(1).max(10_080) }),
  z.object({
    kind: z.literal('daily'),
    times: z.array(timeOfDay).min(1).max(48),
  }),
]);
export type Schedule = z.infer<typeof schedule>;

export const SOURCE_STATES = ['off', 'waiting', 'ok', 'stale', 'failing'] as const;

/** What only a source of the user's own has. */
export const ownSource = z.object({
  url: z.string(),
  /** The user's, else its title at the first run. */
  name: z.string().nullable(),
  /** Null until it has been read. */
  format: foundSource.shape.format.nullable(),
  selectors: sourceSelectors,
  inTab: z.boolean(),
});
export type OwnSource = z.infer<typeof ownSource>;

export const source = z.object({
  id: rowId,
  /** An adapter's id, else the domain of its address. */
  site: z.string(),
  /** The id of one of that site's lists. Empty for a source of the user's own. */
  list: z.string(),
  own: ownSource.nullable(),
  enabled: z.boolean(),
  schedule,
  state: z.enum(SOURCE_STATES),
  failure: taskFailure.nullable(),
  /** Its run is due, and only a browser can do it: it needs a login, or the server was barred. */
  waitingForBrowser: z.boolean(),
  lastRunAt: instant.nullable(),
  nextRunAt: instant.nullable(),
  /** How many items its last run listed. */
  itemCount: z.number().nullable(),
  newestItemAt: instant.nullable(),
  /** Since when it has listed the same items. A list with no times is stale by this. */
  unchangedSince: instant.nullable(),
  /** Why its first endpoint was passed over, when another answered. */
  fallback: taskFailure.nullable(),
});
export type Source = z.infer<typeof source>;

export const listSources = endpoint({
  method: 'GET',
  path: '/api/v1/sources',
  summary: 'Every source, with its schedule and health.',
  access: 'read',
  reply: z.object({ sources: z.array(source) }),
});

export const enableSites = endpoint({
  method: 'POST',
  path: '/api/v1/sources/enable',
  summary: "Switch on these sites' recommended lists.",
  access: 'edit',
  body: z.object({ sites: z.array(z.string()).max(100) }),
});

export const updateSource = endpoint({
  method: 'PATCH',
  path: '/api/v1/sources/:id',
  summary: 'Switch a source on or off, or change its schedule.',
  access: 'edit',
  params: idParams,
  body: z.object({ enabled: z.boolean().optional(), schedule: schedule.optional() }),
  reply: source,
});

export const runSource = endpoint({
  method: 'POST',
  path: '/api/v1/sources/:id/run',
  summary: 'Make a source due now.',
  access: 'edit',
  params: idParams,
});
