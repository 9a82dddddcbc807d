import { createWriteStream, existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { digestOf } from '../../server/src/db/digest';
import { packagePath } from '../../server/src/paths';
import { readPool } from './inputs';
import { Installation } from './installation';
import { inventNews } from './news';

/** What takes long to make is kept here between runs. */
export const KEPT = process.env.NEWSVANE_BENCH_CACHE ?? join(tmpdir(), 'newsvane-bench');

async function schemaDigest(): Promise<string> {
  const folder = packagePath('server/migrations');
  const names = (await readdir(folder)).filter((name) => name.endsWith('.sql')).sort();
  const statements = await Promise.all(names.map((name) => readFile(join(folder, name), 'utf8')));
  return digestOf(statements.join('')).toString('hex').slice(0, 8);
}

function* linesOf(data: string, size: number): Generator<string> {
  for (const { article, readings } of inventNews(readPool(data), 0, size)) {
    yield [article, ...readings].map((row) => `${JSON.stringify(row)}\n`).join('');
  }
}

/** An archive of `size` articles, built by `import` unless there is one for this schema. */
export async function keptArchive(data: string, size: number): Promise<Installation> {
  const archive = new Installation(join(KEPT, `archive-${size}-${await schemaDigest()}`));
  const finished = join(archive.folder, 'finished');
  if (existsSync(finished)) return archive;

  console.error(`Building an archive of ${size} articles in ${archive.folder}`);
  await mkdir(archive.folder, { recursive: true });
  const file = join(archive.folder, 'news.jsonl');
  await pipeline(linesOf(data, size), createWriteStream(file));
  // Importing is safe to repeat, so a build that was cut short is carried on.
  const { stdout } = await archive.run(['import', file]);
  await archive.stopped();
  await rm(file);
  await writeFile(finished, stdout);
  return archive;
}
