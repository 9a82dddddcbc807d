import { resolve } from 'node:path';
import { omissible } from '@newsvane/shared/api/fields';
import { describeIssues } from '@newsvane/shared/api/problem';
import envPaths from 'env-paths';
import * as z from 'zod';

export interface Settings {
  dataFolder: string;
  databaseUrl: string | undefined;
  /** The program for the private database, where the user has chosen one. */
  mysqld: string | undefined;
  host: string;
  port: number;
  /** Private addresses and ranges that crawls and alerts may reach. */
  allowPrivate: string[];
  /** The news is invented. Only the demo sets this. */
  demo: boolean;
}

/** Where this system keeps a user's files for a program. */
export const userFolders = envPaths('newsvane', { suffix: '' });

const environment = z.object({
  NEWSVANE_DATA: omissible(z.string()),
  DATABASE_URL: omissible(z.string()),
  NEWSVANE_MYSQLD: omissible(z.string()),
  NEWSVANE_HOST: omissible(z.string()),
  NEWSVANE_PORT: omissible(z.coerce.number().int().min(0).max(65_535)),
  NEWSVANE_ALLOW_PRIVATE: omissible(z.string()),
});

export function readSettings(variables: NodeJS.ProcessEnv = process.env): Settings {
  const { data, error } = environment.safeParse(variables);
  if (error) throw new Error(describeIssues(error));
  return {
    dataFolder: resolve(data.NEWSVANE_DATA ?? userFolders.data),
    databaseUrl: data.DATABASE_URL,
    mysqld: data.NEWSVANE_MYSQLD,
    host: data.NEWSVANE_HOST ?? '127.0.0.1',
    port: data.NEWSVANE_PORT ?? 7878,
    allowPrivate: data.NEWSVANE_ALLOW_PRIVATE?.split(',').map((range) => range.trim()) ?? [],
    demo: false,
  };
}
