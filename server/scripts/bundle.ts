import { readdirSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import manifest from '../../package.json' with { type: 'json' };
import { packagePath } from '../src/paths';
import { licencesOf } from './licences';

/** Bundles the command and each `*.entry.ts` into dist/server, with the workspace's code inlined. */
export async function bundleServer(): Promise<void> {
  const sourceFolder = packagePath('server/src');
  const entries = readdirSync(sourceFolder, { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.entry.ts'),
  );
  const { metafile } = await build({
    entryPoints: [join('cli', 'main.ts'), ...entries].map((file) => ({
      in: join(sourceFolder, file),
      out: basename(file, '.ts'),
    })),
    outdir: packagePath('dist/server'),
    external: Object.keys(manifest.dependencies),
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    charset: 'utf8',
    sourcemap: true,
    metafile: true,
    logLevel: 'warning',
  });
  await writeFile(packagePath('dist/server/licences.md'), licencesOf(Object.keys(metafile.inputs)));
}
