// Usage: npm run eval:threads -- FOLDER, where FOLDER holds saga-articles.jsonl.gz and
// stream-articles.jsonl.gz. Each goes through `import` and `export`, in an empty private database.
import { groupBy } from '@newsvane/shared/values/collections';
import { readArticles } from './stories/data';
import { formatScores, score } from './stories/score';
import { importAndExport, type Exported } from './stories/through-product';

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

const labelled = readArticles(folder, 'saga-articles');
const sagas = await importAndExport(labelled);
const labels = new Map(labelled.map(({ id, event }) => [id, event]));
describe('saga-articles', sagas);
for (const level of ['thread', 'story'] as const) {
  const outcomes = sagas.map((row) => ({
    event: labels.get(row.externalId) ?? '',
    story: row[level],
  }));
  console.log(`  B-cubed / pairwise F1 by ${level}: ${formatScores(score(outcomes))}`);
}
describe('stream-articles', await importAndExport(readArticles(folder, 'stream-articles')));
