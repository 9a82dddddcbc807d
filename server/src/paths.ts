import { fileURLToPath } from 'node:url';

// This file and the bundle's chunks (dist/server/) both sit two folders below the package.
const packageRoot = new URL('../../', import.meta.url);

export function packagePath(relativePath: string): string {
  return fileURLToPath(new URL(relativePath, packageRoot));
}

/** The built form of `NAME.entry.ts`, which runs as a worker thread or a process of its own. */
export function builtEntry(name: string): string {
  return packagePath(`dist/server/${name}.entry.js`);
}

/** What a browser loads as an unpacked extension. */
export const extensionFolders = {
  chrome: packagePath('dist/extension/chrome-mv3'),
  firefox: packagePath('dist/extension/firefox-mv3'),
};
