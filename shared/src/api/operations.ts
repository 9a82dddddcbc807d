import * as z from 'zod';
import { endpoint } from './endpoint';
import { instant, rowId } from './fields';
import { keepArticlesDays } from './preferences';

export const backup = z.object({
  id: rowId,
  /** The file is on this machine. */
  machine: z.string(),
  file: z.string(),
  startedAt: instant,
  /** Null while it is being written, and after a failure. */
  bytes: z.number().nullable(),
  failure: z.string().nullable(),
});
export type Backup = z.infer<typeof backup>;

export const listBackups = endpoint({
  method: 'GET',
  path: '/api/v1/backups',
  summary: 'The daily backups that are kept, latest first.',
  access: 'administer',
  reply: z.object({ folder: z.string(), backups: z.array(backup) }),
});

export const backUpNow = endpoint({
  method: 'POST',
  path: '/api/v1/backups',
  summary: 'Take a backup into the folder of the daily ones, and reply once it is written.',
  access: 'administer',
  reply: backup,
});

export const SPACE_USES = [
  'articles',
  'readings',
  'search',
  'stories',
  'pages',
  'tasks',
  'other',
] as const;
export type SpaceUse = (typeof SPACE_USES)[number];

export const getStorage = endpoint({
  method: 'GET',
  path: '/api/v1/storage',
  summary: "What uses the database's space, by its own estimate.",
  access: 'administer',
  reply: z.object({
    uses: z.array(z.object({ use: z.enum(SPACE_USES), bytes: z.number() })),
    /** Null for a database on a disk that this process cannot see. */
    freeBytes: z.number().nullable(),
    keepTasksDays: z.number(),
    keepPagesDays: z.number(),
  }),
});

export const previewRetention = endpoint({
  method: 'GET',
  path: '/api/v1/storage/expired',
  summary: 'How many articles would be deleted now if they were kept for so many days.',
  access: 'administer',
  query: z.object({ days: z.coerce.number<number>().pipe(keepArticlesDays) }),
  reply: z.object({ articles: z.number() }),
});

export const listSetAside = endpoint({
  method: 'GET',
  path: '/api/v1/set-aside',
  summary: 'The latest 200 pieces of analysis that failed, and why.',
  access: 'edit',
  reply: z.object({
    work: z.array(
      z.object({
        stage: z.string(),
        subjectId: rowId,
        /** Null when the subject is no article, or has been deleted. */
        title: z.string().nullable(),
        failure: z.string(),
      }),
    ),
  }),
});

export const retrySetAside = endpoint({
  method: 'POST',
  path: '/api/v1/set-aside/retry',
  summary: 'Analyse again all that was set aside.',
  access: 'edit',
});

export const getMetrics = endpoint({
  method: 'GET',
  path: '/metrics',
  summary: "Metrics in Prometheus's text format.",
  access: 'read',
});
