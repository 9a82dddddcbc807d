import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import JSZip from 'jszip';
import { beforeAll, describe, expect, test } from 'vitest';
import * as z from 'zod';
import { version } from '../../package.json';
import { packagePath } from '../../server/src/paths';
import { zipFolder } from '../../server/src/zip';
import { run, scratchFolder } from './support';

const LONGEST_DESCRIPTION = 132;

const manifestSchema = z.object({
  version: z.string(),
  icons: z.record(z.string(), z.string()),
  permissions: z.array(z.string()),
  host_permissions: z.array(z.string()),
});
const messagesSchema = z.record(z.string(), z.object({ message: z.string() }));

const fileOf = (name: string): string =>
  packagePath(`dist/packages/newsvane-${version}-${name}.zip`);

async function unzip(name: string): Promise<Map<string, Buffer>> {
  const { files } = await JSZip.loadAsync(await readFile(fileOf(name)));
  const contents = new Map<string, Buffer>();
  for (const file of Object.values(files)) contents.set(file.name, await file.async('nodebuffer'));
  return contents;
}

beforeAll(async () => {
  await run('npm run package', packagePath('.'));
});

describe.each(['chrome', 'edge', 'firefox'])('the package for %s', (name) => {
  let files: Map<string, Buffer>;
  let manifest: z.infer<typeof manifestSchema>;
  const json = (path: string): unknown => JSON.parse(String(files.get(path)));

  beforeAll(async () => {
    files = await unzip(name);
    manifest = manifestSchema.parse(json('manifest.json'));
  });

  test("has this release's version, and icons of the sizes that it names", () => {
    expect(manifest.version).toBe(version);
    expect(Object.keys(manifest.icons)).toEqual(expect.arrayContaining(['16', '48', '128']));
    for (const [size, path] of Object.entries(manifest.icons)) {
      const widthAndHeight = [16, 20].map((offset) => files.get(path)?.readUInt32BE(offset));
      expect(widthAndHeight).toEqual([Number(size), Number(size)]);
    }
  });

  test('has every message in both languages, and descriptions that fit', () => {
    const [english = {}, chinese = {}] = ['en', 'zh_CN'].map((locale) =>
      messagesSchema.parse(json(`_locales/${locale}/messages.json`)),
    );
    expect(Object.keys(chinese)).toEqual(Object.keys(english));
    for (const { description } of [english, chinese]) {
      expect(description?.message.length).toBeLessThanOrEqual(LONGEST_DESCRIPTION);
    }
  });

  test('asks for exact hosts, and for just the permissions that the policy explains', async () => {
    expect(manifest.host_permissions.filter((host) => !/^\*:\/\/[\w.-]+\/\*$/.test(host))).toEqual(
      [],
    );
    const [, table = ''] = (await readFile(packagePath('docs/privacy.md'), 'utf8')).split(
      '## Permissions',
    );
    const explained = [...table.matchAll(/^\| `([a-zA-Z]+)` /gm)].map(
      ([, permission]) => permission,
    );
    expect(new Set(explained)).toEqual(new Set(manifest.permissions));
  });
});

test("Mozilla's linter finds no error", async () => {
  const line = `npm exec --no -- addons-linter --output json "${fileOf('firefox')}"`;
  const report: unknown = JSON.parse(
    await run(line, packagePath('test'), { NO_UPDATE_NOTIFIER: '1' }),
  );
  expect(report).toMatchObject({ errors: [], metadata: { version } });
});

test('the source archive rebuilds the Firefox package by its own instructions', async () => {
  const folder = await scratchFolder();
  const sources = await unzip('firefox-source');
  for (const [path, content] of sources) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  }
  const [, commands = ''] = /```sh\n(.+?)\n```/s.exec(String(sources.get('README.md'))) ?? [];
  for (const line of commands.split('\n')) await run(line, folder);

  const rebuilt = await zipFolder(join(folder, 'dist/extension/firefox-mv3'));
  expect(rebuilt.equals(await readFile(fileOf('firefox')))).toBe(true);
});
