import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { open, readFile, rename, rm } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { createConnection } from 'mysql2/promise';
import { codeOf } from '../errors';
import { DATABASE_NAME, forgetAddress, prepareAddress, serverUrlOf } from './address';
import { environmentFor, initialiseCommand, serveCommand } from './commands';
import { recordEngine, type Engine } from './engine';
import { tryFileLock, type FileLock } from './file-lock';
import type { DatabaseFiles } from './files';
import { sizeRedoLog } from './redo-log';
import type { CommandLine } from './system-packages';

const POLL_MS = 50;
const STOP_PATIENCE_MS = 60_000;

/**
 * Keeps one mysqld running on a folder. That process inherits the folder's lock, so the lock tells
 * whether one is alive, even an orphan that is still starting. No process id is ever trusted.
 */
export class Mysqld {
  private isDone = false;
  private child: ChildProcess | undefined;
  private readonly stopping = new AbortController();
  private sizing: Promise<void> | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly files: DatabaseFiles,
  ) {}

  get isStopping(): boolean {
    return this.stopping.signal.aborted;
  }

  /** Resolves once `stop` has taken effect. Rejects if mysqld cannot start. */
  async keepRunning(): Promise<void> {
    if (this.engine.name === 'MySQL') this.sizing = sizeRedoLog(this.files, this.stopping.signal);
    await this.restartUntilDone().finally(() => this.stopping.abort());
  }

  private async restartUntilDone(): Promise<void> {
    while (!this.isDone) {
      const lock = tryFileLock(this.files.mysqldLock);
      // With the lock taken, an orphan of an earlier supervisor is running, and serves as well.
      if (!lock) await sleep(POLL_MS * 4);
      else if (!this.isStopping) await this.runOnce(lock).finally(lock.release);
      else {
        lock.release();
        this.isDone = true;
      }
    }
  }

  async untilAnswering(): Promise<void> {
    while (!(await this.tryStatement(`CREATE DATABASE IF NOT EXISTS ${DATABASE_NAME}`))) {
      await sleep(POLL_MS);
    }
  }

  /** Asks in SQL, which reaches an orphan too, and on Windows is the only gentle way. */
  async stop(): Promise<void> {
    this.stopping.abort();
    setTimeout(() => this.abandon(), STOP_PATIENCE_MS).unref();
    await this.sizing;
    try {
      while (!this.isDone && !(await this.tryStatement('SHUTDOWN'))) await sleep(POLL_MS);
    } catch {
      this.abandon();
    }
  }

  /** Committed work survives this, as it does a power cut. */
  private abandon(): void {
    this.isDone = true;
    this.child?.kill('SIGKILL');
  }

  private async tryStatement(statement: string): Promise<boolean> {
    try {
      const connection = await createConnection(serverUrlOf(this.files));
      await connection.query(statement).finally(() => connection.end());
      return true;
    } catch (error) {
      if (codeOf(error) === 'ER_ACCESS_DENIED_ERROR') {
        throw new Error(
          `The private database in ${this.files.folder} has been given a root password. Remove it.`,
        );
      }
      return false;
    }
  }

  private async runOnce(lock: FileLock): Promise<void> {
    recordEngine(this.files, this.engine);
    if (!existsSync(this.files.tables)) await this.initialise(lock);
    if (this.isStopping) return;

    const command = serveCommand(this.engine, this.files, await prepareAddress(this.files));
    const { signalCode } = await this.run(command, lock);
    const hadStarted = (await readFile(this.files.log, 'utf8')).includes('ready for connections');
    if (hadStarted || signalCode === 'SIGKILL') return;
    forgetAddress(this.files);
    throw await this.failure();
  }

  /** Only a finished folder gets the real name, so an interrupted first start is simply repeated. */
  private async initialise(lock: FileLock): Promise<void> {
    const unfinished = `${this.files.tables}.new`;
    await rm(unfinished, { recursive: true, force: true });
    const { exitCode } = await this.run(initialiseCommand(this.engine, unfinished), lock);
    if (exitCode !== 0) throw await this.failure();
    await rename(unfinished, this.files.tables);
  }

  private async run([program, ...args]: CommandLine, lock: FileLock): Promise<ChildProcess> {
    // The log of the run before is kept, since it says why that one ended.
    if (existsSync(this.files.log)) await rename(this.files.log, `${this.files.log}.previous`);
    const log = await open(this.files.log, 'a');
    const child = spawn(program, args, {
      stdio: ['ignore', log.fd, log.fd, lock.fd],
      env: environmentFor(this.files),
      windowsHide: true,
    });
    this.child = child;
    await once(child, 'exit').finally(() => log.close());
    return child;
  }

  private async failure(): Promise<Error> {
    const log = await readFile(this.files.log, 'utf8');
    const reason = /\[ERROR\] (?:\[[\w-]+\] )*(.+?)\.?$/m.exec(log)?.[1] ?? 'it gave no reason';
    return new Error(`The private database did not start: ${reason}. See ${this.files.log}.`);
  }
}
