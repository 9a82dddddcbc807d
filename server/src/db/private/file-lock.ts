import { closeSync, openSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { tryLock } from 'fs-native-extensions';

const POLL_MS = 100;

/** The system holds it while any process has `fd` open, so even `kill -9` leaves no stale lock. */
export interface FileLock {
  fd: number;
  release: () => void;
}

export function tryFileLock(path: string): FileLock | undefined {
  const fd = openSync(path, 'a');
  if (tryLock(fd)) return { fd, release: () => closeSync(fd) };
  closeSync(fd);
  return undefined;
}

/** Runs `work` once no other process is running any under the same lock. */
export async function withFileLock<T>(path: string, work: () => Promise<T>): Promise<T> {
  let lock: FileLock | undefined;
  while (!(lock = tryFileLock(path))) await sleep(POLL_MS);
  return work().finally(lock.release);
}
