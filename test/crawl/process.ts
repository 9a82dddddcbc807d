import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { packagePath } from '../../server/src/paths';

export interface RunningCommand {
  stop: (signal: NodeJS.Signals) => Promise<void>;
}

/** Starts the built `newsvane` command, for a test that will stop it. */
export function startCommand(args: string[], env: NodeJS.ProcessEnv): RunningCommand {
  const child = spawn(process.execPath, [packagePath('dist/server/main.js'), ...args], {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const closed = once(child, 'close');
  return {
    async stop(signal) {
      child.kill(signal);
      await closed;
    },
  };
}
