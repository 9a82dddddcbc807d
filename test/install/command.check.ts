import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { createClient } from '@newsvane/shared/api/client';
import { listStories } from '@newsvane/shared/api/stories';
import JSZip from 'jszip';
import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { packagePath } from '../../server/src/paths';
import { fourReports } from '../portals/news/invented';
import { run, scratchFolder } from './support';

const CHECKOUT = packagePath('.');

const NEEDED = [
  /^(package\.json|LICENSE|CHANGELOG\.md|README(\.zh-CN)?\.md)$/,
  /^dist\/server\/[^/]+\.js$/,
  /^dist\/.+\/licences(-\w+)?\.md$/,
  /^dist\/(admin|extension\/(chrome|firefox)-mv3)\/.+\.(html|js|css|json|svg|png)$/,
  /^server\/migrations\/(\w+\.sql|meta\/_journal\.json)$/,
];

interface Tarball {
  filename: string;
  files: { path: string }[];
}

async function pack(flags: string): Promise<Tarball> {
  const [tarball] = JSON.parse(await run(`npm pack --json ${flags}`, CHECKOUT)) as [Tarball];
  return tarball;
}

async function installTarball(prefix: string): Promise<void> {
  const { filename } = await pack(`--pack-destination "${prefix}"`);
  await run(`npm install -g --prefix "${prefix}" ./${filename}`, prefix);
}

/** From a repository of its own, which holds the files as they are now, committed or not. */
async function installFromGit(prefix: string): Promise<void> {
  const repository = join(prefix, 'repository');
  const author = '-c user.name=test -c user.email=test@example.com';
  const git = `git --git-dir="${repository}/.git" --work-tree=. ${author}`;
  await run(`git init "${repository}"`, CHECKOUT);
  await run(`${git} add --all && ${git} commit --no-gpg-sign --message=test`, CHECKOUT);
  const address = `git+${pathToFileURL(repository).href}`;
  await run(`npm install -g --prefix "${prefix}" --install-links "${address}"`, prefix);
}

async function expectAdminAndExtensions(url: string, token: string): Promise<void> {
  const page = await (await fetch(`${url}/browsers`)).text();
  const script = await fetch(url + (/<script[^>]* src="([^"]+)"/.exec(page)?.[1] ?? '/none'));
  expect(script.headers.get('Content-Type')).toContain('javascript');

  for (const [build, key] of [
    ['chrome', 'minimum_chrome_version'],
    ['firefox', 'browser_specific_settings'],
  ]) {
    const headers = { Authorization: `Bearer ${token}` };
    const download = await fetch(`${url}/api/v1/extension/${build}`, { headers });
    const archive = await JSZip.loadAsync(await download.arrayBuffer());
    expect(await archive.file('manifest.json')?.async('string')).toContain(key);
    expect(archive.file('background.js')).not.toBeNull();
  }
}

test('the tarball holds only what runs, and what a user should read', async () => {
  const paths = (await pack('--dry-run')).files.map(({ path }) => path);
  expect(paths.filter((path) => !NEEDED.some((kind) => kind.test(path)))).toEqual([]);
  expect(NEEDED.filter((kind) => !paths.some((path) => kind.test(path)))).toEqual([]);
});

test.each([
  ['the tarball', installTarball],
  ['a git address', installFromGit],
])('%s gives a command that serves, imports, ranks and searches', async (_, install) => {
  const prefix = await scratchFolder();
  await install(prefix);
  const command = join(prefix, 'bin', 'newsvane');
  const env = { NEWSVANE_DATA: join(prefix, 'data'), DATABASE_URL: '', NEWSVANE_PORT: '0' };
  const newsvane = (args: string): Promise<string> => run(`"${command}" ${args}`, prefix, env);
  expect(await newsvane('--version')).toBe(`${version}\n`);

  const server = spawn(command, ['serve'], {
    cwd: prefix,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(server, 'exit');
  try {
    const [greeting] = await Promise.race([once(createInterface(server.stdout), 'line'), ended]);
    const url = String(greeting).replace('Newsvane is running at ', '');
    const token = (await newsvane('token create --role admin')).trim();
    await expectAdminAndExtensions(url, token);

    const publishedAt = new Date(Date.now() - 60_000);
    const reports = fourReports().map(({ site, title, paragraphs }) => {
      return { url: `https://${site}.example/1`, title, body: paragraphs.join('\n'), publishedAt };
    });
    await writeFile(
      join(prefix, 'news.jsonl'),
      reports.map((row) => JSON.stringify(row)).join('\n'),
    );
    await newsvane('import news.jsonl');
    const { stories } = await createClient({ baseUrl: url, token })(listStories, { query: {} });
    expect(stories).toMatchObject([{ articleCount: 4 }]);
    const phrase = /\p{Script=Han}{4}/u.exec(reports[0]?.title ?? '')?.[0];
    expect(await newsvane(`search ${phrase} --json`)).toContain(reports[0]?.url);
    // These load their libraries only when they are asked for.
    await newsvane('export articles --format xlsx > news.xlsx');
    expect(await readFile(join(prefix, 'news.xlsx'), 'latin1')).toMatch(/^PK/);
    await newsvane('import news.xlsx');
  } finally {
    server.kill('SIGTERM');
    await ended;
  }
  expect(server.exitCode).toBe(0);
});
