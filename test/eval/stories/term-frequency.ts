import { cutWords, type LabelledArticle } from './data';
import { score, type Scores } from './score';

type Vector = Map<string, number>;

const THRESHOLDS = [0.3, 0.4, 0.5, 0.6, 0.7];

function vectorOf({ title, body }: LabelledArticle): Vector {
  const vector: Vector = new Map();
  for (const word of cutWords(`${title}\n${body}`)) vector.set(word, (vector.get(word) ?? 0) + 1);
  const length = Math.hypot(...vector.values());
  return new Map([...vector].map(([word, count]) => [word, count / length]));
}

/** For each article, the earlier one that it is most like. */
function nearestEarlier(articles: LabelledArticle[]): { earlier: number; cosine: number }[] {
  const vectors = articles.map(vectorOf);
  return vectors.map((vector, index) => {
    const cosines = vectors.slice(0, index).map((other) => {
      let product = 0;
      vector.forEach((weight, word) => (product += weight * (other.get(word) ?? 0)));
      return product;
    });
    const cosine = Math.max(0, ...cosines);
    return { earlier: cosines.indexOf(cosine), cosine };
  });
}

/** One pass on the cosine of plain word counts, at the threshold that suits this file best. */
export function scoreTermFrequency(articles: LabelledArticle[]): Scores {
  const nearest = nearestEarlier(articles);
  const results = THRESHOLDS.map((threshold) => {
    const stories: number[] = [];
    for (const [index, { earlier, cosine }] of nearest.entries()) {
      stories.push(cosine >= threshold ? (stories[earlier] ?? index) : index);
    }
    return score(articles.map(({ event }, index) => ({ event, story: stories[index] ?? index })));
  });
  return results.reduce((best, result) => (result.bCubed > best.bCubed ? result : best));
}
