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

export function describeSize(bytes: number): string {
  if (bytes < 1e6) return `${Math.ceil(bytes / 1e3)} kB`;
  const [size, unit] = bytes < 1e9 ? [bytes / 1e6, 'MB'] : [bytes / 1e9, 'GB'];
  return `${size.toLocaleString('en', { maximumFractionDigits: 1 })} ${unit}`;
}
