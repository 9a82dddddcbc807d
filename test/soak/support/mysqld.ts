import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createConnection, type RowDataPacket } from 'mysql2/promise';
import { onTestFinished, vi } from 'vitest';
import { trustingLoopback } from '../../../server/src/db/external';
import { initialiseCommand } from '../../../server/src/db/private/commands';
import { findEngine, type Engine } from '../../../server/src/db/private/engine';
import { prepareFiles } from '../../../server/src/db/private/files';
import type { CommandLine } from '../../../server/src/db/private/system-packages';
import { patiently } from './scale';

/** Runs a program until the test ends. */
export function run([program, ...args]: CommandLine): ChildProcess {
  const child = spawn(program, args, { stdio: 'ignore' });
  onTestFinished(async () => {
    if (child.kill('SIGKILL')) await once(child, 'exit');
  });
  return child;
}

/** The engine that the private database would use. */
export function usualEngine(scratch: string): Promise<Engine> {
  return findEngine(prepareFiles(scratch), process.env.NEWSVANE_MYSQLD);
}

export function urlOf(port: number, database: string = ''): string {
  return `mysql://root@127.0.0.1:${port}/${database}`;
}

export async function ask(port: number, statements: string): Promise<RowDataPacket[]> {
  const uri = trustingLoopback(urlOf(port));
  const connection = await createConnection({ uri, multipleStatements: true });
  const [rows] = await connection
    .query<RowDataPacket[]>(statements)
    .finally(() => connection.end());
  return rows;
}

export async function initialise(engine: Engine, folder: string): Promise<void> {
  const [code] = (await once(run(initialiseCommand(engine, join(folder, 'tables'))), 'exit')) as [
    number,
  ];
  if (code !== 0) throw new Error(`${engine.program} could not initialise ${folder}.`);
}

/** A small mysqld on a port of loopback, with its tables in `folder`. */
export function serveCommand(engine: Engine, folder: string, port: number): CommandLine {
  return [
    engine.program,
    '--no-defaults',
    '--user=root',
    `--datadir=${join(folder, 'tables')}`,
    `--socket=${join(folder, 'mysqld.sock')}`,
    `--log-error=${join(folder, 'mysqld.log')}`,
    '--bind-address=127.0.0.1',
    `--port=${port}`,
    '--loose-mysqlx=OFF',
    '--loose-innodb-redo-log-capacity=32M',
  ];
}

export async function untilAnswering(port: number): Promise<void> {
  await vi.waitFor(() => ask(port, 'SELECT 1'), { ...patiently, interval: 500 });
}
