// Makes what each store is given, from the extensions as they were last built.
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { extensionFolders, packagePath } from '../src/paths';
import { zip, zipFolder } from '../src/zip';
import { EXTENSION_INPUTS, PNPM } from './prepare.js';
import { filesIn } from './steps.js';

/** The lockfile names every package of the workspace, so pnpm wants their manifests too. */
const SOURCES = [
  ...EXTENSION_INPUTS,
  'LICENSE',
  'pnpm-workspace.yaml',
  'server/package.json',
  'test/package.json',
];

const INSTRUCTIONS = `# Building Newsvane ${manifest.version} for Firefox

With Node 20.19 or later and its npm, on any system, run these in this folder:

\`\`\`sh
${PNPM} install --frozen-lockfile
node extension/node_modules/wxt/bin/wxt.mjs build extension --browser firefox
\`\`\`

\`dist/extension/firefox-mv3\` then holds the files of the submitted package, byte for byte.

The extension's code is in \`extension/src\` and \`shared/src\`. Vite bundles and minifies it with
unmodified libraries, whose versions and checksums are in \`pnpm-lock.yaml\`.
`;

async function zipSources(): Promise<Buffer> {
  const files = new Map<string, Buffer | string>([['README.md', INSTRUCTIONS]]);
  for (const path of SOURCES.flatMap(filesIn)) files.set(path, await readFile(packagePath(path)));
  return zip(files);
}

const chrome = await zipFolder(extensionFolders.chrome);
const archives = {
  chrome,
  // Edge's store takes Chrome's package as it is.
  edge: chrome,
  firefox: await zipFolder(extensionFolders.firefox),
  'firefox-source': await zipSources(),
};

const folder = packagePath('dist/packages');
await rm(folder, { recursive: true, force: true });
await mkdir(folder);
for (const [name, archive] of Object.entries(archives)) {
  const file = join(folder, `newsvane-${manifest.version}-${name}.zip`);
  await writeFile(file, archive);
  console.log(file);
}
