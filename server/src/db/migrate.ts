import { eq, sql } from 'drizzle-orm';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { boolean, int, mysqlTable } from 'drizzle-orm/mysql-core';
import { packagePath } from '../paths';
import { digest } from './columns';
import { digestOf } from './digest';
import { codeOf, isOutage } from './errors';
import { takeLock, type Lock } from './lock';
import type { Database, Queries } from './pool';

export const STEPS_TABLE = 'migration_steps';

// Drizzle's migrator records whole files, but MySQL commits each statement that changes a table.
// So this one keeps a row for every statement, written before it runs.
const steps = mysqlTable(STEPS_TABLE, {
  position: int().primaryKey(),
  digest: digest().notNull(),
  finished: boolean().notNull(),
});
type Step = typeof steps.$inferSelect;

const CREATE_STEPS = `CREATE TABLE IF NOT EXISTS ${STEPS_TABLE} (
  position int PRIMARY KEY, digest binary(16) NOT NULL, finished boolean NOT NULL)`;

/** What a statement fails with when it has already taken effect. */
const ALREADY_DONE_CODES = new Set([
  'ER_BAD_FIELD_ERROR',
  'ER_BAD_TABLE_ERROR',
  'ER_CANT_DROP_FIELD_OR_KEY',
  'ER_DUP_FIELDNAME',
  'ER_DUP_KEYNAME',
  'ER_FK_DUP_NAME',
  'ER_MULTIPLE_PRI_KEY',
  'ER_NO_SUCH_TABLE',
  'ER_TABLE_EXISTS_ERROR',
]);

const LOCK_WAIT_SECONDS = 5;

export function migrationStatements(): string[] {
  return readMigrationFiles({ migrationsFolder: packagePath('server/migrations') })
    .flatMap((migration) => migration.sql)
    .map((statement) => statement.trim().replaceAll('\r\n', '\n'))
    .filter((statement) => statement !== '');
}

/** The usual collations ignore case, and MariaDB's holds all emoji and rare characters equal. */
function withTableOptions(statement: string): string {
  if (!statement.startsWith('CREATE TABLE')) return statement;
  return statement.replace(/;?$/, ' ENGINE=InnoDB CHARSET=utf8mb4 COLLATE=utf8mb4_bin');
}

async function readSteps(db: Queries, statements: string[]): Promise<Step[]> {
  let recorded: Step[] = [];
  try {
    recorded = await db.select().from(steps).orderBy(steps.position);
  } catch (error) {
    if (codeOf(error) !== 'ER_NO_SUCH_TABLE') throw error;
  }
  const isKnown = (step: Step): boolean =>
    digestOf(statements[step.position] ?? '').equals(step.digest);
  if (!recorded.every(isKnown)) {
    throw new Error(
      'The database was set up by a newer or different version of Newsvane. Update Newsvane, or use another database.',
    );
  }
  return recorded;
}

async function runStep(
  db: Queries,
  position: number,
  statement: string,
  wasBegun: boolean,
): Promise<void> {
  const isThisStep = eq(steps.position, position);
  const finish = async (tx: Queries): Promise<void> => {
    await tx.update(steps).set({ finished: true }).where(isThisStep);
  };

  if (!wasBegun) {
    await db.insert(steps).values({ position, digest: digestOf(statement), finished: false });
  }
  try {
    // A statement that changes rows commits together with its record, and so never runs twice.
    await db.transaction(async (tx) => {
      await tx.execute(sql.raw(withTableOptions(statement)));
      await finish(tx);
    });
  } catch (error) {
    if (wasBegun && ALREADY_DONE_CODES.has(codeOf(error) ?? '')) return finish(db);
    // It was refused, so the next start must not take another program's table for ours.
    if (!isOutage(error)) await db.delete(steps).where(isThisStep);
    throw error;
  }
}

/** Whether every statement has run. Fails on a database that has had others. */
export async function isMigrated(db: Queries, statements: string[]): Promise<boolean> {
  const finished = (await readSteps(db, statements)).filter((step) => step.finished);
  return finished.length === statements.length;
}

/** Brings the database up to date, once however many processes start together. */
export async function migrate(db: Database, statements = migrationStatements()): Promise<void> {
  if (await isMigrated(db, statements)) return;

  let lock: Lock | undefined;
  while (!lock) lock = await takeLock(db, 'migrate', LOCK_WAIT_SECONDS);
  try {
    await lock.db.execute(sql.raw(CREATE_STEPS));
    const recorded = await readSteps(lock.db, statements);
    for (const [position, statement] of statements.entries()) {
      const step = recorded[position];
      if (!step?.finished) await runStep(lock.db, position, statement, step !== undefined);
    }
  } finally {
    lock.release();
  }
}
