import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { writeWholeFile } from './whole-file';

let folder: string;
let file: string;
beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'newsvane-whole-'));
  file = join(folder, 'news.csv');
  await writeFile(file, 'earlier');
});
afterEach(() => rm(folder, { recursive: true }));

const write = (path: string, chunks: Iterable<string>) =>
  writeWholeFile(path, (output) => pipeline(chunks, output));

test('a whole file takes the place of the earlier one', async () => {
  expect(await write(file, ['云澜', '大桥'])).toBe(12);
  expect(await readFile(file, 'utf8')).toBe('云澜大桥');
  expect(await readdir(folder)).toEqual(['news.csv']);
});

test.each([0, 10_000])('a failure after %i lines leaves only the earlier file', async (count) => {
  function* lines() {
    yield* Array.from({ length: count }, () => '云澜大桥\n');
    throw new Error('The database went away.');
  }
  await expect(write(file, lines())).rejects.toThrow('went away');
  expect(await readFile(file, 'utf8')).toBe('earlier');
  expect(await readdir(folder)).toEqual(['news.csv']);
});

test('a folder, or a file in a missing one, is refused', async () => {
  await expect(write(folder, [])).rejects.toThrow('no ordinary file');
  await expect(write(join(folder, 'missing', 'news.csv'), [])).rejects.toThrow('no folder');
});
