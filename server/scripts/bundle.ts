import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import manifest from '../../package.json' with { type: 'json' };
import { packagePath } from '../src/paths';

/** Bundles the command and each `*.entry.ts` into dist/server, with the workspace's code inlined. */
export async function bundleServer(): Promise<void> {
  const sourceFolder = packagePath('server/src');
  const entries = readdirSync(sourceFolder, { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.entry.ts'),
  );
  await build({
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
    logLevel: 'warning',
  });
}
