import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

/** Imports a module of an installed peer. The caller states its type, which nothing checks. */
export type ImportPeer = <Module>(name: string) => Promise<Module>;

/**
 * Installs the packages that a benchmark compares us with, such as `linkedom@0.18`, from npm into
 * a temporary folder for the length of `work`. They are no dependency of ours.
 */
export async function withPeers<T>(
  packages: string[],
  work: (importPeer: ImportPeer) => Promise<T>,
): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'newsvane-peers-'));
  try {
    const options = ['--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
    execFileSync('npm', ['install', '--prefix', folder, ...options, ...packages], {
      cwd: folder,
      stdio: ['ignore', 'ignore', 'inherit'],
      shell: process.platform === 'win32',
    });
    // A name is resolved from the file that imports it, so that file must be in the folder.
    const loader = join(folder, 'loader.mjs');
    writeFileSync(loader, 'export const importPeer = (name) => import(name);\n');
    const { importPeer } = (await import(pathToFileURL(loader).href)) as { importPeer: ImportPeer };
    return await work(importPeer);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
