import type { Source } from '@newsvane/shared/api/sources';
import { language } from '@newsvane/shared/ui/i18n';
import { listName, siteName } from '@newsvane/shared/ui/names';
import { explainTrouble } from '@newsvane/shared/ui/source-report';
import { DAY } from '@newsvane/shared/values/time';
import { max } from 'drizzle-orm';
import type { RowDataPacket } from 'mysql2/promise';
import { articles } from '../articles/tables';
import { latestBackup, readBackups } from '../backups/daily';
import type { Context } from '../context';
import { describeSources } from '../crawl/sources/sources';
import { describeEngine, isSupported, parseVersion, SUPPORTED_ENGINES } from '../db/version';
import { freeBytesAt, describeSize } from '../disk';
import type { Settings } from '../settings';
import { countPending } from '../work/pending';

export interface Finding {
  /** A fault loses data or stops the server. A warning does neither yet. */
  level: 'ok' | 'warning' | 'fault';
  text: string;
  advice?: string;
}

const ok = (text: string): Finding => ({ level: 'ok', text });
const warning = (text: string, advice: string): Finding => ({ level: 'warning', text, advice });
const fault = (text: string, advice: string): Finding => ({ level: 'fault', text, advice });

const LEAST_PACKET_BYTES = 16 * 2 ** 20;
const MOST_CLOCK_GAP_MS = 5000;

async function askDatabase({ db }: Context, columns: string): Promise<Record<string, unknown>> {
  const [[row]] = await db.$client.query<RowDataPacket[]>(`SELECT ${columns}`);
  return row ?? {};
}

async function checkDatabase(context: Context): Promise<Finding[]> {
  const { version, readOnly, flush, packet } = await askDatabase(
    context,
    `VERSION() AS version, @@read_only AS readOnly,
     @@innodb_flush_log_at_trx_commit AS flush, @@max_allowed_packet AS packet`,
  );
  const engine = parseVersion(String(version));
  const name = engine ? describeEngine(engine) : String(version);
  return [
    engine && isSupported(engine)
      ? ok(`${name} answers, and its tables are up to date.`)
      : warning(`${name} is not a supported engine.`, `Move to ${SUPPORTED_ENGINES}.`),
    ![0, 'OFF'].includes(readOnly as number | string) &&
      fault('It is read-only.', 'Point DATABASE_URL at the primary, or at its router.'),
    Number(flush) !== 1 &&
      warning('A power cut may lose commits.', 'Set innodb_flush_log_at_trx_commit to 1.'),
    Number(packet) < LEAST_PACKET_BYTES &&
      fault('It would refuse a long article.', 'Set max_allowed_packet to 16M or more.'),
  ].filter((finding) => finding !== false);
}

export function judgeRoom(folder: string, freeBytes: number): Finding {
  const text = `${describeSize(freeBytes)} are free for ${folder}.`;
  const advice = "Make room, or keep less: the admin's Data page shows what uses the space.";
  if (freeBytes < 200e6) return fault(text, advice);
  return freeBytes < 2e9 ? warning(text, advice) : ok(text);
}

/** Needs no database, since a full disk may be why that does not start. */
export function checkDisk({ databaseUrl, dataFolder, backupFolder }: Settings): Promise<Finding[]> {
  const folders = databaseUrl ? [backupFolder] : [dataFolder, backupFolder];
  return Promise.all(folders.map(async (folder) => judgeRoom(folder, await freeBytesAt(folder))));
}

async function checkClock(context: Context): Promise<Finding[]> {
  const advice = 'Switch on time synchronisation (NTP) on every machine.';
  const before = Date.now();
  const { seconds } = await askDatabase(context, 'UNIX_TIMESTAMP(NOW(3)) AS seconds');
  const theirs = Number(seconds) * 1000;
  const gap = Math.max(before - theirs, theirs - Date.now());
  if (gap > MOST_CLOCK_GAP_MS) {
    return [fault(`It is ${Math.round(gap / 1000)} s from the database's.`, advice)];
  }
  const [stored] = await context.db.select({ latest: max(articles.firstSeenAt) }).from(articles);
  if (stored?.latest && stored.latest.getTime() > Date.now() + MOST_CLOCK_GAP_MS) {
    const text = `It has gone back: an article was stored at ${stored.latest.toISOString()}.`;
    return [fault(text, advice)];
  }
  return [ok(`${new Date().toISOString()} agrees with the database and with what is stored.`)];
}

async function checkAnalysis({ db }: Context): Promise<Finding[]> {
  const { pending, setAside } = await countPending(db);
  if (setAside === 0) return [ok(`Nothing is set aside. Waiting: ${pending}.`)];
  return [warning(`Set aside: ${setAside}.`, "See why on the admin's Data page, and retry there.")];
}

async function checkBackups({ db }: Context): Promise<Finding[]> {
  const [attempt] = await readBackups(db);
  if (attempt?.failure) {
    const advice = 'Correct that, or set NEWSVANE_BACKUPS to another folder.';
    return [fault(`The last one failed. ${attempt.failure}`, advice)];
  }
  const latest = await latestBackup(db);
  if (latest && Date.now() - latest.startedAt.getTime() < 2 * DAY) {
    return [ok(`The latest is ${latest.file} on ${latest.machine}.`)];
  }
  const advice = 'Keep the server running with daily backups on, or run "newsvane backup FILE".';
  return [warning('There is no daily backup from the last two days.', advice)];
}

function troubleOf({ site, list, own, state, failure, waitingForBrowser }: Source): Finding[] {
  const staleness = state === 'stale' ? 'stale' : undefined;
  const trouble = waitingForBrowser ? 'browser' : (failure ?? staleness);
  if (!trouble) return [];
  const { reason, remedy } = explainTrouble(trouble);
  return [warning(`${siteName(site)} ${own?.name ?? listName(site, list)}: ${reason}`, remedy)];
}

/** By their last runs: this fetches nothing. */
async function checkSources({ db }: Context): Promise<Finding[]> {
  language.value = 'en';
  const enabled = (await describeSources(db)).filter((source) => source.enabled);
  if (enabled.length === 0) {
    return [warning('None is switched on.', "Switch some on, on the admin's Sources page.")];
  }
  const working = enabled.filter(({ state }) => state === 'ok').length;
  const text = `${working} of ${enabled.length} worked at their last run.`;
  const advice = 'Start the server or pair a browser. "newsvane sources check" tries them now.';
  return [working > 0 ? ok(text) : warning(text, advice), ...enabled.flatMap(troubleOf)];
}

export const DATABASE_CHECKS = {
  Database: checkDatabase,
  Clock: checkClock,
  Analysis: checkAnalysis,
  Backups: checkBackups,
  Sources: checkSources,
};
