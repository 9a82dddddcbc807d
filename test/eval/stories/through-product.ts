import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { newsvane } from '../../support/cli';
import type { LabelledArticle } from './data';

export interface Exported {
  externalId: string;
  title: string;
  story: number;
  thread: number;
}

async function run(args: string[], dataFolder: string): Promise<string> {
  const { exitCode, stdout, stderr } = await newsvane(args, { env: { NEWSVANE_DATA: dataFolder } });
  if (exitCode !== 0) throw new Error(`newsvane ${args[0]} failed: ${stderr}`);
  return stdout;
}

/** What `export` gives after `import` into an empty private database. The labels stay behind. */
export async function importAndExport(articles: LabelledArticle[]): Promise<Exported[]> {
  const folder = await mkdtemp(join(tmpdir(), 'newsvane-eval-'));
  try {
    const file = join(folder, 'articles.jsonl');
    const unlabelled = articles.map(({ id, url, title, body, source, time }) =>
      JSON.stringify({ id, url, title, body, source, publishedAt: new Date(time) }),
    );
    await writeFile(file, unlabelled.join('\n'));
    await run(['import', file], join(folder, 'data'));
    const lines = (await run(['export', 'articles'], join(folder, 'data'))).trim().split('\n');
    return lines.map((line) => JSON.parse(line) as Exported);
  } finally {
    await rm(folder, { recursive: true, maxRetries: 10 });
  }
}
