import { readdirSync } from 'node:fs';
import { chmod, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'rolldown';
import manifest from '../../package.json' with { type: 'json' };
import { packagePath } from '../src/paths';
import { licencesOf } from './licences';

const PACKAGE_NAME = /^(?:@[^/]+\/)?[^/]+/;
const dependencies = new Set(Object.keys(manifest.dependencies));

/**
 * Bundles the command and each `*.entry.ts` into dist/server, with the workspace's code inlined.
 * Rolldown keeps a top-level `const`, which V8 can then treat as a constant in hot loops.
 */
export async function bundleServer(): Promise<void> {
  const sourceFolder = packagePath('server/src');
  const entries = readdirSync(sourceFolder, { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.entry.ts'),
  );
  const { output } = await build({
    input: [join('cli', 'main.ts'), ...entries].map((file) => join(sourceFolder, file)),
    external: (specifier) => dependencies.has(PACKAGE_NAME.exec(specifier)?.[0] ?? ''),
    platform: 'node',
    transform: { target: 'node20.19' },
    output: { dir: packagePath('dist/server'), format: 'esm', sourcemap: true },
  });
  await chmod(packagePath(manifest.bin.newsvane), 0o755);
  const modules = output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
  await writeFile(packagePath('dist/server/licences.md'), licencesOf(modules));
}
