import { randomBytes } from 'node:crypto';
import { mkdir, rm } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { DAY } from '@newsvane/shared/values/time';
import { desc, eq, isNotNull } from 'drizzle-orm';
import type { Context } from '../context';
import { rootCause } from '../db/errors';
import { withLock } from '../db/lock';
import type { Queries } from '../db/pool';
import { tableSizes } from '../db/sizes';
import { freeBytesAt, describeSize } from '../disk';
import { readPreferences } from '../preferences/preferences';
import { unfinishedName } from '../whole-file';
import { writeBackup } from './backup';
import { backups, type StoredBackup } from './tables';

/** What a backup leaves free, since the database is usually on the same disk. */
const RESERVE_BYTES = 200e6;

export function readBackups(db: Queries): Promise<StoredBackup[]> {
  return db.select().from(backups).orderBy(desc(backups.id));
}

export async function latestBackup(db: Queries): Promise<StoredBackup | undefined> {
  const [latest] = await db
    .select()
    .from(backups)
    .where(isNotNull(backups.bytes))
    .orderBy(desc(backups.id))
    .limit(1);
  return latest;
}

async function discard(db: Queries, unwanted: StoredBackup[]): Promise<void> {
  for (const { id, file, bytes } of unwanted) {
    // What is left of a failed one may be out of reach for the same reason that it failed.
    if (bytes === null) await rm(unfinishedName(file), { force: true }).catch(() => undefined);
    else await rm(file, { force: true });
    await db.delete(backups).where(eq(backups.id, id));
  }
}

/** Each machine keeps its latest files, as it can delete no other's. */
async function rotate(db: Queries): Promise<void> {
  const { keepBackups } = await readPreferences(db);
  if (keepBackups === 0) return;
  const here = (await readBackups(db)).filter(({ machine }) => machine === hostname());
  await discard(db, here.slice(keepBackups));
}

async function requireRoom({ db, settings }: Context): Promise<void> {
  const stored = (await tableSizes(db)).reduce((sum, { bytes }) => sum + bytes, 0);
  const needed = ((await latestBackup(db))?.bytes ?? stored / 2) + RESERVE_BYTES;
  const free = await freeBytesAt(settings.backupFolder);
  if (free >= needed) return;
  throw new Error(`The disk has ${describeSize(free)} free, and needs ${describeSize(needed)}.`);
}

async function takeBackup(context: Context, signal?: AbortSignal): Promise<StoredBackup> {
  const { db, log, settings } = context;
  const failed = (await readBackups(db)).filter(({ bytes }) => bytes === null);
  await discard(db, failed);

  const startedAt = new Date();
  // The random part keeps apart the files of two databases that share a folder.
  const name = `newsvane-${startedAt.toISOString().slice(0, 10)}-${randomBytes(4).toString('hex')}`;
  const file = join(settings.backupFolder, `${name}.backup.gz`);
  const begun = { machine: hostname(), file, startedAt };
  const [{ insertId: id }] = await db.insert(backups).values(begun);

  let outcome: Pick<StoredBackup, 'bytes' | 'failure'>;
  try {
    await mkdir(settings.backupFolder, { recursive: true, mode: 0o700 });
    await requireRoom(context);
    outcome = { bytes: await writeBackup(db, file, { signal }), failure: null };
    log.info({ file, bytes: outcome.bytes }, 'A backup was taken');
  } catch (error) {
    const cause = rootCause(error);
    outcome = { bytes: null, failure: String(cause).slice(0, 500).toWellFormed() };
    log.error({ err: cause, file }, 'A backup failed');
  }
  await db.update(backups).set(outcome).where(eq(backups.id, id));
  if (outcome.failure === null) await rotate(db);
  return { id, ...begun, ...outcome };
}

/** Gives nothing while another backup is under way, in any process. */
export function backUp(context: Context): Promise<StoredBackup | undefined> {
  return withLock(context.db, 'backup', () => takeBackup(context));
}

/** By the age of the last one and not by the hour, which a laptop may sleep through. */
export async function backUpIfDue(context: Context, signal?: AbortSignal): Promise<void> {
  const { db } = context;
  await withLock(db, 'backup', async () => {
    const latest = await latestBackup(db);
    const isDue = !latest || Math.abs(Date.now() - latest.startedAt.getTime()) >= DAY;
    if (isDue && (await readPreferences(db)).keepBackups > 0) await takeBackup(context, signal);
  });
}
