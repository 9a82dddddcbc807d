import { once } from 'node:events';
import { createWriteStream, existsSync, rmSync, statSync } from 'node:fs';
import { rename, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Writable } from 'node:stream';
import { beforeInterrupt } from './interrupt';

export function unfinishedName(file: string): string {
  return `${file}.unfinished`;
}

/**
 * Gives a file its name only once it is whole and on the disk, so that a failure or Ctrl-C leaves
 * whatever had that name before. Returns its size.
 */
export async function writeWholeFile(
  file: string,
  pipeTo: (output: Writable) => Promise<void>,
  { mode }: { mode?: number } = {},
): Promise<number> {
  if (!existsSync(dirname(file))) throw new Error(`There is no folder ${dirname(file)}.`);
  if (statSync(file, { throwIfNoEntry: false })?.isFile() === false) {
    throw new Error(`${file} is no ordinary file. Name the file to write.`);
  }
  const unfinished = unfinishedName(file);
  const discard = (): void => rmSync(unfinished, { force: true });
  const forget = beforeInterrupt(discard);
  try {
    discard();
    const output = createWriteStream(unfinished, { flags: 'wx', mode, flush: true });
    // Or an early failure would discard the file before it exists.
    await once(output, 'ready');
    await pipeTo(output);
    await rename(unfinished, file);
    return (await stat(file)).size;
  } finally {
    forget();
    discard();
  }
}
