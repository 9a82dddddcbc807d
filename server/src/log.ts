import { destination, pino, stdTimeFunctions, type Level, type Logger } from 'pino';

const formatters = { level: (level: string): object => ({ level }) };

/** Writes to standard error, since standard output is kept for a command's result. */
export function createLog(level: string): Logger {
  return pino(
    { level, timestamp: stdTimeFunctions.isoTime, formatters },
    // Buffered, it would retry without end at exit once whoever read the log has gone.
    destination({ fd: process.stderr.fd, sync: true }),
  );
}

/** For a child process, whose lines `relay` then writes to its parent's log, at that log's level. */
export function createRelayedLog(send: (line: string) => void): Logger {
  return pino({ level: 'trace', base: null, timestamp: false, formatters }, { write: send });
}

export function relay(log: Logger, line: string): void {
  const { level, msg, ...fields } = JSON.parse(line) as { level: Level; msg: string };
  log[level](fields, msg);
}
