// Usage: npm run eval:stories -- FOLDER, where FOLDER holds the labelled files.
// Each file goes through `import` and `export`, on an empty database of its own. Its shuffles are
// replayed through the same matcher in memory.
import { bundleServer } from '../../server/scripts/bundle';
import { trainedSorter } from '../../server/src/stories/matching/sorting';
import { LABELLED_FILES, readArticles, type LabelledArticle } from './stories/data';
import { formatScores, score, sum, type Scores } from './stories/score';
import { scoreTermFrequency } from './stories/term-frequency';
import { importAndExport } from './stories/through-product';
import { courseOf, replay } from './stories/train-weights';

const SHUFFLE_SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

async function scoreProduct(articles: LabelledArticle[]): Promise<Scores> {
  const exported = await importAndExport(articles);
  const stories = new Map(exported.map(({ externalId, story }) => [externalId, story]));
  return score(
    articles.map(({ id, event }) => {
      const story = stories.get(id);
      if (!story) throw new Error(`The export has no story for ${id}.`);
      return { event, story };
    }),
  );
}

/** Each measure's own mean or worst. */
function combine(runs: Scores[], of: (values: number[]) => number): string {
  return formatScores({
    bCubed: of(runs.map((scores) => scores.bCubed)),
    pairwise: of(runs.map((scores) => scores.pairwise)),
  });
}

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Usage: npm run eval:stories -- FOLDER');
await bundleServer();
const rows = [];
for (const name of LABELLED_FILES) {
  const articles = readArticles(folder, name);
  const course = courseOf(articles, 1);
  const runs = SHUFFLE_SEEDS.map((seed) => score(replay(course, trainedSorter, seed)));
  rows.push({
    'B-cubed / pairwise F1': name,
    Newsvane: formatScores(await scoreProduct(articles)),
    'shuffled, mean': combine(runs, (values) => sum(values) / values.length),
    'shuffled, worst': combine(runs, (values) => Math.min(...values)),
    'term-frequency cosine': formatScores(scoreTermFrequency(articles)),
  });
}
console.table(rows);
