import { Topic } from '../../../server/src/crawl/crawls/topic';
import type { LabelledArticle } from '../stories/data';

const THRESHOLDS = [0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.75, 1];

function mean(values: number[]): number {
  return Number((values.reduce((sum, value) => sum + value) / values.length).toFixed(3));
}

/** For each threshold, how well it tells each topic's articles from all the others. */
export function scoreThresholds(topics: string[], articles: LabelledArticle[]): object[] {
  const scored = topics.map((words) => {
    const topic = new Topic(words);
    return articles.map(({ title, body, event }) => ({
      relevance: topic.relevance(title, body),
      isOnTopic: event === words,
    }));
  });
  return THRESHOLDS.map((threshold) => {
    const scores = scored.map((rows) => {
      const kept = rows.filter(({ relevance }) => relevance >= threshold);
      const right = kept.filter(({ isOnTopic }) => isOnTopic).length;
      const wanted = rows.filter(({ isOnTopic }) => isOnTopic).length;
      const f1 = (2 * right) / (kept.length + wanted);
      return { precision: right / (kept.length || 1), recall: right / wanted, f1 };
    });
    return {
      threshold,
      precision: mean(scores.map(({ precision }) => precision)),
      recall: mean(scores.map(({ recall }) => recall)),
      f1: mean(scores.map(({ f1 }) => f1)),
    };
  });
}
