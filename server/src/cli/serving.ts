import manifest from '../../../package.json' with { type: 'json' };
import type { Context } from '../context';
import { codeOf } from '../db/errors';
import { untilInterrupted } from '../interrupt';
import { startServer } from '../server';
import type { Settings } from '../settings';

function explainListenFailure(error: unknown, { host, port }: Settings): unknown {
  const notThisMachine = `${host} is not an address of this machine. Correct NEWSVANE_HOST.`;
  const advice: Record<string, string> = {
    EADDRINUSE: `Port ${port} is taken, perhaps by another Newsvane. Stop that program, or set NEWSVANE_PORT to another port.`,
    EACCES: `This user may not listen on port ${port}. Set NEWSVANE_PORT to one above 1023.`,
    EADDRNOTAVAIL: notThisMachine,
    ENOTFOUND: notThisMachine,
  };
  const message = advice[codeOf(error) ?? ''];
  return message ? new Error(message, { cause: error }) : error;
}

/** Runs the server until Ctrl-C. `announce` gives what to print once it can be reached. */
export async function serveUntilInterrupted(
  context: Context,
  announce: (url: string) => Promise<string[]>,
): Promise<void> {
  const server = await startServer(context).catch((error: unknown) => {
    throw explainListenFailure(error, context.settings);
  });
  const { log, settings } = context;
  try {
    const interrupted = untilInterrupted();
    console.log((await announce(server.url)).join('\n'));
    // Someone at a terminal has just been told in words. A service's log wants the events.
    log.level = settings.logLevel ?? (process.stderr.isTTY ? 'warn' : 'info');
    log.info({ url: server.url, version: manifest.version }, 'Serving');
    await interrupted;
    log.info('Stopping, once the work under way has finished');
  } finally {
    await server.stop();
  }
}
