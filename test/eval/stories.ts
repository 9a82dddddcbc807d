// Usage: npm run eval:stories -- FOLDER, where FOLDER holds the labelled files.
// Each run goes through `import` and `export`, on an empty database of its own.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bundleServer } from '../../server/scripts/bundle';
import { newsvane } from '../support/cli';
import { LABELLED_FILES, readArticles, shuffled, type LabelledArticle } from './stories/data';
import { formatScores, score, type Scores } from './stories/score';
import { scoreTermFrequency } from './stories/term-frequency';

async function run(args: string[], dataFolder: string): Promise<string> {
  const { exitCode, stdout, stderr } = await newsvane(args, { env: { NEWSVANE_DATA: dataFolder } });
  if (exitCode !== 0) throw new Error(stderr);
  return stdout;
}

async function scoreProduct(articles: LabelledArticle[]): Promise<Scores> {
  const folder = await mkdtemp(join(tmpdir(), 'newsvane-eval-'));
  try {
    const file = join(folder, 'articles.jsonl');
    const unlabelled = articles.map(({ id, url, title, body, source, time }) =>
      JSON.stringify({ id, url, title, body, source, publishedAt: new Date(time) }),
    );
    await writeFile(file, unlabelled.join('\n'));
    await run(['import', file], join(folder, 'data'));

    const exported = await run(['export', 'articles', '--format', 'jsonl'], join(folder, 'data'));
    const rows = exported.trim().split('\n');
    const stories = new Map(
      rows
        .map((line) => JSON.parse(line) as { externalId: string; story: number })
        .map(({ externalId, story }) => [externalId, story]),
    );
    return score(
      articles.map(({ id, event }) => {
        const story = stories.get(id);
        if (!story) throw new Error(`The export has no story for ${id}.`);
        return { event, story };
      }),
    );
  } finally {
    await rm(folder, { recursive: true, maxRetries: 10 });
  }
}

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Usage: npm run eval:stories -- FOLDER');
await bundleServer();
const rows = [];
for (const name of LABELLED_FILES) {
  const articles = readArticles(folder, name);
  rows.push({
    'B-cubed / pairwise F1': name,
    Newsvane: formatScores(await scoreProduct(articles)),
    'shuffled within 6 hours': formatScores(await scoreProduct(shuffled(articles, 1))),
    'term-frequency cosine': formatScores(scoreTermFrequency(articles)),
  });
}
console.table(rows);
