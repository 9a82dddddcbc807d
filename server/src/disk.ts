import { existsSync } from 'node:fs';
import { statfs } from 'node:fs/promises';
import { dirname } from 'node:path';

/** The room on the disk that holds this folder, or that will. */
export async function freeBytesAt(folder: string): Promise<number> {
  const parent = dirname(folder);
  if (!existsSync(folder) && parent !== folder) return freeBytesAt(parent);
  const { bavail, bsize } = await statfs(folder);
  return bavail * bsize;
}

export function inMegabytes(bytes: number): string {
  return `${(bytes / 1e6).toLocaleString('en', { maximumFractionDigits: 1 })} MB`;
}
