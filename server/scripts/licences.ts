import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import * as z from 'zod';

const PACKAGE_FOLDER = /^.*\.pnpm\/[^/]+\/node_modules\/(?:@[^/]+\/)?[^/]+/;

const manifest = z.object({
  name: z.string(),
  version: z.string(),
  license: z.string().default('see below'),
});

function noticeOf(folder: string): string {
  const { name, version, license } = manifest.parse(
    JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')),
  );
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  return [`## ${name} ${version} (${license})`, ...texts].join('\n\n');
}

/** The licences of the packages that these bundled files came from, which ask to go with them. */
export function licencesOf(inputs: string[]): string {
  const folders = new Set(
    inputs.flatMap((input) => PACKAGE_FOLDER.exec(input.replaceAll(sep, '/')) ?? []),
  );
  return `${['# Licences of bundled libraries', ...[...folders].sort().map(noticeOf)].join('\n\n')}\n`;
}
