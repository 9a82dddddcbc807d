import { readdir, readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import JSZip from 'jszip';

/** With one date and one order, the same files always give the same archive. */
const DATE = new Date('2020-01-01T00:00:00Z');

/** An archive of these contents, each under its relative path. */
export function zip(files: Map<string, Buffer | string>): Promise<Buffer> {
  const archive = new JSZip();
  for (const [path, content] of [...files].sort(([one], [other]) => (one < other ? -1 : 1))) {
    archive.file(path.replaceAll(sep, '/'), content, { date: DATE, createFolders: false });
  }
  return archive.generateAsync({ type: 'nodebuffer', compression: 'DEFLATE' });
}

export async function readFolder(folder: string): Promise<Map<string, Buffer>> {
  const files = new Map<string, Buffer>();
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) files.set(relative(folder, path), await readFile(path));
  }
  return files;
}

export async function zipFolder(folder: string): Promise<Buffer> {
  return zip(await readFolder(folder));
}
