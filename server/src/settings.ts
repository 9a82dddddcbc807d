import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { omissible } from '@newsvane/shared/api/fields';
import { describeIssues } from '@newsvane/shared/api/problem';
import * as z from 'zod';

export interface Settings {
  dataFolder: string;
  databaseUrl: string | undefined;
  host: string;
  port: number;
  /** Private addresses and ranges that crawls and alerts may reach. */
  allowPrivate: string[];
}

const environment = z.object({
  NEWSVANE_DATA: omissible(z.string()),
  DATABASE_URL: omissible(z.string()),
  NEWSVANE_HOST: omissible(z.string()),
  NEWSVANE_PORT: omissible(z.coerce.number().int().min(0).max(65_535)),
  NEWSVANE_ALLOW_PRIVATE: omissible(z.string()),
});

export function readSettings(variables: NodeJS.ProcessEnv = process.env): Settings {
  const { data, error } = environment.safeParse(variables);
  if (error) throw new Error(describeIssues(error));
  return {
    dataFolder: resolve(data.NEWSVANE_DATA ?? join(homedir(), '.local/share/newsvane')),
    databaseUrl: data.DATABASE_URL,
    host: data.NEWSVANE_HOST ?? '127.0.0.1',
    port: data.NEWSVANE_PORT ?? 7878,
    allowPrivate: data.NEWSVANE_ALLOW_PRIVATE?.split(',').map((range) => range.trim()) ?? [],
  };
}
