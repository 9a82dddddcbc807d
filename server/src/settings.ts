import { join, resolve } from 'node:path';
import { omissible, webAddress } from '@newsvane/shared/api/fields';
import { describeIssues } from '@newsvane/shared/api/problem';
import envPaths from 'env-paths';
import ipaddr from 'ipaddr.js';
import * as z from 'zod';

const LOG_LEVELS = ['info', 'warn', 'error', 'silent'] as const;

export interface Settings {
  dataFolder: string;
  databaseUrl: string | undefined;
  /** The program for the private database, where the user has chosen one. */
  mysqld: string | undefined;
  host: string;
  port: number;
  /** The origin at which the team reaches the server, where that is not `host` and `port`. */
  publicUrl: string | undefined;
  /** Addresses and ranges whose X-Forwarded-* headers are believed. */
  trustedProxies: string[];
  backupFolder: string;
  logLevel: (typeof LOG_LEVELS)[number] | undefined;
  /** Private addresses and ranges that crawls and alerts may reach. */
  allowPrivate: string[];
  /** Whether this process fetches sources and crawls by itself, beside the paired browsers. */
  collect: boolean;
  /** With any of these, all that the server fetches goes through one of them. */
  proxies: string[];
  userAgent: string | undefined;
  keepTasksDays: number;
  keepPagesDays: number;
  /** The news is invented. Only the demo sets this. */
  demo: boolean;
}

/** Where this system keeps a user's files for a program. */
export const userFolders = envPaths('newsvane', { suffix: '' });

const commaList = z.string().transform((text) =>
  text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean),
);
const addressOrRange = z
  .string()
  .refine(
    (text) => ipaddr.isValid(text) || ipaddr.isValidCIDR(text),
    'must be an IP address or a range such as 10.0.0.0/8',
  );
const days = z.coerce.number('must be a number of days').positive('must be more than 0');
const port = z.coerce.number('must be a port').int().min(0).max(65_535);
const origin = webAddress
  .pipe(z.string().transform((text) => new URL(text)))
  .refine(
    (url) => url.href === `${url.origin}/`,
    'must have no path, as in https://news.example.com',
  )
  .transform((url) => url.origin);

const environment = z.object({
  NEWSVANE_DATA: omissible(z.string()),
  DATABASE_URL: omissible(z.string()),
  NEWSVANE_MYSQLD: omissible(z.string()),
  NEWSVANE_HOST: omissible(z.string()),
  NEWSVANE_PORT: omissible(port),
  NEWSVANE_PUBLIC_URL: omissible(origin),
  NEWSVANE_TRUST_PROXY: omissible(commaList.pipe(z.array(addressOrRange))),
  NEWSVANE_BACKUPS: omissible(z.string()),
  NEWSVANE_LOG: omissible(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`)),
  NEWSVANE_ALLOW_PRIVATE: omissible(commaList.pipe(z.array(addressOrRange))),
  NEWSVANE_COLLECT: omissible(z.enum(['on', 'off'], 'must be on or off')),
  NEWSVANE_PROXIES: omissible(commaList.pipe(z.array(webAddress))),
  NEWSVANE_USER_AGENT: omissible(z.string()),
  NEWSVANE_KEEP_TASKS_DAYS: omissible(days),
  NEWSVANE_KEEP_PAGES_DAYS: omissible(days),
});

export function readSettings(variables: NodeJS.ProcessEnv = process.env): Settings {
  const { data, error } = environment.safeParse(variables);
  if (error) throw new Error(describeIssues(error));
  const dataFolder = resolve(data.NEWSVANE_DATA ?? userFolders.data);
  return {
    dataFolder,
    databaseUrl: data.DATABASE_URL,
    mysqld: data.NEWSVANE_MYSQLD,
    host: data.NEWSVANE_HOST ?? '127.0.0.1',
    port: data.NEWSVANE_PORT ?? 7878,
    publicUrl: data.NEWSVANE_PUBLIC_URL,
    // With no proxy, those headers could only come from someone who evades the limit on guesses.
    trustedProxies: data.NEWSVANE_TRUST_PROXY ?? (data.NEWSVANE_PUBLIC_URL ? ['loopback'] : []),
    backupFolder: resolve(data.NEWSVANE_BACKUPS ?? join(dataFolder, 'backups')),
    logLevel: data.NEWSVANE_LOG,
    allowPrivate: data.NEWSVANE_ALLOW_PRIVATE ?? [],
    collect: data.NEWSVANE_COLLECT !== 'off',
    proxies: data.NEWSVANE_PROXIES ?? [],
    userAgent: data.NEWSVANE_USER_AGENT,
    keepTasksDays: data.NEWSVANE_KEEP_TASKS_DAYS ?? 3,
    keepPagesDays: data.NEWSVANE_KEEP_PAGES_DAYS ?? 30,
    demo: false,
  };
}
