import type { ArticleSummary } from '@newsvane/shared/api/articles';
import { articles, type Article } from './tables';

/** The columns that `toSummary` needs. */
export const summaryColumns = {
  id: articles.id,
  url: articles.url,
  title: articles.title,
  site: articles.site,
  source: articles.source,
  publishedAt: articles.publishedAt,
  newsTime: articles.newsTime,
  takenDownAt: articles.takenDownAt,
};

export function toSummary(article: Pick<Article, keyof typeof summaryColumns>): ArticleSummary {
  return {
    id: article.id,
    url: article.url,
    title: article.title,
    site: article.site,
    source: article.source,
    publishedAt: article.publishedAt?.toISOString() ?? null,
    newsTime: article.newsTime.toISOString(),
    takenDownAt: article.takenDownAt?.toISOString() ?? null,
  };
}
