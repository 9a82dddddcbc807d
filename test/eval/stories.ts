// Usage: npm run eval:stories -- FOLDER, where FOLDER holds the labelled files.
// Each file goes through `import` and `export` on an empty database of its own, in order and once
// shuffled. More shuffles are replayed through the same matcher in memory.
import { bundleServer } from '../../server/scripts/bundle';
import { trainedJudge } from '../../server/src/stories/matching/model';
import { LABELLED_FILES, readArticles, shuffled, type LabelledArticle } from './stories/data';
import { formatScores, score, type Scores } from './stories/score';
import { scoreTermFrequency } from './stories/term-frequency';
import { importAndExport } from './stories/through-product';
import { courseOf, replay } from './stories/train-weights';

/** One shuffle is replayed in batches of each size. */
const BATCH_SIZES = [1, 2, 5, 10, 20, 50, 100, 200, 300, 500];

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

function inBatches<Item>(items: Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

function worstReplay(articles: LabelledArticle[]): string {
  const course = courseOf(articles, 1);
  const runs = BATCH_SIZES.map((size) =>
    score(replay(course, trainedJudge, inBatches(shuffled(course.reports, size), size))),
  );
  return formatScores({
    bCubed: Math.min(...runs.map(({ bCubed }) => bCubed)),
    pairwise: Math.min(...runs.map(({ pairwise }) => pairwise)),
  });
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
    shuffled: formatScores(await scoreProduct(shuffled(articles, 7))),
    'worst of ten shuffles': worstReplay(articles),
    'term-frequency cosine': formatScores(scoreTermFrequency(articles)),
  });
}
console.table(rows);
