import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import getPort from 'get-port';
import { onTestFinished, vi } from 'vitest';
import { packagePath } from '../../../server/src/paths';
import { withAnalysers } from '../../support/processes';
import { patiently } from './scale';

/** `newsvane serve` as a service manager runs it: on one port, and again whenever it ends. */
export class ServerProcess {
  readonly url: string;
  readonly log: string[] = [];
  /** How often it ended unasked after it had begun to serve. */
  crashes = 0;
  private child: ChildProcess;
  private isServing = false;
  private isStopped = false;

  private constructor(private readonly env: NodeJS.ProcessEnv) {
    this.url = `http://127.0.0.1:${env.NEWSVANE_PORT}`;
    this.child = this.launch();
  }

  /** It is stopped when the test ends. */
  static async start(env: NodeJS.ProcessEnv): Promise<ServerProcess> {
    const port = await getPort({ host: '127.0.0.1' });
    const server = new ServerProcess({ ...env, NEWSVANE_PORT: String(port) });
    onTestFinished(async () => {
      await server.stop();
    });
    await server.untilServing();
    return server;
  }

  async untilServing(): Promise<void> {
    await vi.waitUntil(() => this.isServing, patiently);
  }

  signal(signal: NodeJS.Signals): void {
    // A machine that stands still takes its analysis along.
    const isFreeze = signal === 'SIGSTOP' || signal === 'SIGCONT';
    const [, ...analysers] = isFreeze ? withAnalysers([this.child.pid ?? 0]) : [];
    for (const pid of analysers) process.kill(pid, signal);
    this.child.kill(signal);
  }

  /** Gives its exit code. */
  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    this.isStopped = true;
    const { child } = this;
    if (child.kill(signal) && child.kill('SIGCONT')) await once(child, 'exit');
    return child.exitCode;
  }

  private launch(): ChildProcess {
    const child = spawn(process.execPath, [packagePath('dist/server/main.js'), 'serve'], {
      env: { ...process.env, DATABASE_URL: '', NEWSVANE_LOG: 'info', ...this.env },
    });
    child.stdout.once('data', () => (this.isServing = true));
    createInterface(child.stderr).on('line', (line) => this.log.push(line));
    return child.on('exit', (_code, signal) => {
      if (this.isStopped) return;
      if (this.isServing && signal !== 'SIGKILL') this.crashes++;
      this.isServing = false;
      this.child = this.launch();
    });
  }
}
