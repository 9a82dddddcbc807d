// Usage: npm run eval:threads -- FOLDER, where FOLDER holds saga-articles.jsonl.gz and
// stream-articles.jsonl.gz. Each goes through `import` and `export`, in an empty private database.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { groupBy } from '../../server/src/attention/collections';
import { newsvane } from '../support/cli';
import { readArticles } from './stories/data';
import { formatScores, score } from './stories/score';

interface Exported {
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

async function throughProduct(file: string): Promise<Exported[]> {
  const dataFolder = await mkdtemp(join(tmpdir(), 'newsvane-eval-'));
  try {
    await run(['import', file], dataFolder);
    const lines = (await run(['export', 'articles'], dataFolder)).trim().split('\n');
    return lines.map((line) => JSON.parse(line) as Exported);
  } finally {
    await rm(dataFolder, { recursive: true, maxRetries: 10 });
  }
}

const countStories = (rows: Exported[]): number => new Set(rows.map(({ story }) => story)).size;

function describe(name: string, rows: Exported[]): void {
  const threads = [...groupBy(rows, ({ thread }) => thread).values()];
  const counts = `${rows.length} articles, ${countStories(rows)} stories, ${threads.length} threads`;
  console.log(`${name}: ${counts}. The largest:`);
  for (const thread of threads.sort((a, b) => b.length - a.length).slice(0, 3)) {
    const share = ((100 * thread.length) / rows.length).toFixed(1);
    const size = `${thread.length} articles (${share}%) in ${countStories(thread)} stories`;
    console.log(`  ${size}, from ${thread[0]?.title}`);
  }
}

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Usage: npm run eval:threads -- FOLDER');

const sagas = await throughProduct(join(folder, 'saga-articles.jsonl.gz'));
const labels = new Map(readArticles(folder, 'saga-articles').map(({ id, event }) => [id, event]));
describe('saga-articles', sagas);
for (const level of ['thread', 'story'] as const) {
  const outcomes = sagas.map((row) => ({
    event: labels.get(row.externalId) ?? '',
    story: row[level],
  }));
  console.log(`  B-cubed / pairwise F1 by ${level}: ${formatScores(score(outcomes))}`);
}
describe('stream-articles', await throughProduct(join(folder, 'stream-articles.jsonl.gz')));
