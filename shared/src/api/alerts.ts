import * as z from 'zod';
import { endpoint } from './endpoint';
import { idInAddress, instant, pageQuery, rowId, webAddress } from './fields';

export const TRIGGERS = ['newStory', 'burst', 'hotList', 'views', 'comments', 'outlets'] as const;
export type Trigger = (typeof TRIGGERS)[number];

const threshold = z.int().positive().nullable().default(null);

/** When a watch alerts. A story alerts once for each trigger, and again only as it escalates. */
export const alertRules = z.object({
  newStory: z.boolean().default(true),
  burst: z.boolean().default(false),
  hotList: z.boolean().default(false),
  views: threshold,
  comments: threshold,
  outlets: threshold,
  /** Only for stories in which a matching article has a risk word. */
  flaggedOnly: z.boolean().default(false),
});
export type AlertRules = z.output<typeof alertRules>;

const alert = z.object({
  id: rowId,
  /** Null for the notice of a broken source. */
  watchId: rowId.nullable(),
  storyId: rowId.nullable(),
  triggers: z.array(z.enum(TRIGGERS)),
  title: z.string(),
  url: webAddress.nullable(),
  /** Why it was sent, with the outlets and the figures at that time. */
  lines: z.array(z.string()),
  createdAt: instant,
});

export const listAlerts = endpoint({
  method: 'GET',
  path: '/api/v1/alerts',
  summary: 'Your alerts, latest first.',
  access: 'glance',
  query: z.object({
    watchId: idInAddress.optional(),
    ...pageQuery(50, 500),
  }),
  reply: z.object({ total: z.number(), alerts: z.array(alert) }),
});
