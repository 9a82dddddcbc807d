import { execFile } from 'node:child_process';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { withAnalysers } from '../support/processes';

const SAMPLE_MS = 500;

export async function timed<T>(work: () => Promise<T>): Promise<{ result: T; seconds: number }> {
  const start = performance.now();
  const result = await work();
  return { result, seconds: (performance.now() - start) / 1000 };
}

export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1] ?? NaN;
}

/** The resident memory of those of these processes that run, with their analysis, in MB. */
export async function memoryOf(pids: number[]): Promise<number> {
  const listing = promisify(execFile)('ps', ['-o', 'rss=', '-p', withAnalysers(pids).join(',')]);
  const { stdout } = await listing.catch(() => ({ stdout: '' }));
  return (stdout.split('\n').reduce((sum, line) => sum + Number(line), 0) * 1024) / 1e6;
}

/** The most that `memoryOf` finds until `work` settles. */
export async function peakMemory(pids: () => number[], work: Promise<unknown>): Promise<number> {
  const ended = Promise.allSettled([work]);
  let peak = 0;
  while (!(await Promise.race([ended, sleep(SAMPLE_MS)]))) {
    peak = Math.max(peak, await memoryOf(pids()));
  }
  return peak;
}

/** In MB. */
export async function sizeOfFolder(folder: string): Promise<number> {
  const names = await readdir(folder, { recursive: true });
  const stats = await Promise.all(names.map((name) => stat(join(folder, name))));
  return stats.reduce((sum, { size }) => sum + size, 0) / 1e6;
}
