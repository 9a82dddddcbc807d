import * as z from 'zod';
import { endpoint } from './endpoint';
import { instant, text } from './fields';
import { taskFailure } from './tasks';

/** The worst first. `browser` needs a login or a tab, or robots.txt bars the server. */
export const VERDICTS = ['failed', 'stale', 'browser', 'ok'] as const;

/** One thing that was tried. It holds no address and no name of the user's. */
export const check = z.object({
  site: z.string(),
  /** A list's id, `own-ID`, or `article` or `counter` for the site's first listed item. */
  part: z.string(),
  verdict: z.enum(VERDICTS),
  itemCount: z.number().optional(),
  newestItemAt: instant.optional(),
  failure: taskFailure.optional(),
  /** Why the first endpoint was passed over, when another answered. */
  fallback: taskFailure.optional(),
});
export type Check = z.infer<typeof check>;

export const checkReport = z.object({
  version: z.string(),
  checkedAt: instant,
  checks: z.array(check),
});
export type CheckReport = z.infer<typeof checkReport>;

export const checkSources = endpoint({
  method: 'POST',
  path: '/api/v1/sources/check',
  summary: "Have the server try every source, on or off, or only these sites'. Stores nothing.",
  access: 'edit',
  body: z.object({ sites: z.array(text(255)).max(1000).optional() }),
  reply: checkReport,
});
