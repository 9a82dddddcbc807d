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
  // A small file must not read as an empty one.
  const digits = bytes < 1e6 ? { maximumSignificantDigits: 1 } : { maximumFractionDigits: 1 };
  return `${(bytes / 1e6).toLocaleString('en', digits)} MB`;
}
