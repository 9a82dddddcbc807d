// Usage: npm run eval:stories -- FOLDER, where FOLDER holds the labelled files.
// Each run goes through `import` and `export`, on an empty database of its own.
import { bundleServer } from '../../server/scripts/bundle';
import { LABELLED_FILES, readArticles, shuffled, type LabelledArticle } from './stories/data';
import { formatScores, score, type Scores } from './stories/score';
import { scoreTermFrequency } from './stories/term-frequency';
import { importAndExport } from './stories/through-product';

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
