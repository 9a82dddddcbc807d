import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../server/src/paths';

// The linter refuses cycles between files. This holds the folders to the direction of the flow.
const SERVER_FOLDERS = [
  'db',
  'work',
  'http',
  'accounts',
  'preferences',
  'articles',
  'text',
  'stories',
  'threads',
  'reprints',
  'attention',
  'search',
  'crawl',
  'channels',
  'watches',
  'reports',
  'files',
  'mcp',
  'backups',
  'operations',
  'cli',
];

/** Each import in a folder's source, with a relative one resolved from the package's root. */
function importsIn(folder: string) {
  return readdirSync(packagePath(folder), { recursive: true, encoding: 'utf8' })
    .map((file) => posix.join(folder, file.replaceAll('\\', '/')))
    .filter((file) => /(?<!\.test)\.(ts|vue)$/.test(file))
    .flatMap((file) => {
      const source = readFileSync(packagePath(file), 'utf8');
      return [...source.matchAll(/(?:from |import\()'([^']+)'/g)].map(([, name]) => ({
        file,
        target: name!.startsWith('.') ? posix.join(posix.dirname(file), name!) : name!,
      }));
    });
}

test("each of the server's folders imports only those before it", () => {
  const placeOf = (path: string) =>
    SERVER_FOLDERS.indexOf(/^server\/src\/(\w+)\//.exec(path)?.[1] ?? '');
  const inFolders = importsIn('server/src').filter(({ file }) => file.split('/').length > 3);
  expect(inFolders.filter(({ file }) => placeOf(file) < 0)).toEqual([]);
  expect(inFolders.filter(({ file, target }) => placeOf(target) > placeOf(file))).toEqual([]);
});

test.each([
  ['shared/src', /^(node:|server\/|extension\/|test\/)/],
  ['extension/src', /^(node:|server\/|test\/)/],
  ['server/admin/src', /^(node:|server\/src\/|extension\/|test\/)/],
  ['server/src', /^(server\/admin\/|extension\/|test\/)/],
])('%s keeps to its side', (folder, foreign) => {
  const imports = importsIn(folder);
  expect(imports).not.toEqual([]);
  expect(imports.filter(({ target }) => foreign.test(target))).toEqual([]);
});
