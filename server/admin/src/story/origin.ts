import type { ArticleSummary } from '@newsvane/shared/api/articles';
import { siteOfSource } from '@newsvane/shared/sites/identity';

export interface Group {
  name: string;
  first: ArticleSummary;
  count: number;
}

function groupBy(
  articles: ArticleSummary[],
  nameOf: (article: ArticleSummary) => string | undefined,
): Group[] {
  const groups = new Map<string, Group>();
  for (const article of articles) {
    const name = nameOf(article);
    if (!name) continue;
    const group = groups.get(name) ?? { name, first: article, count: 0 };
    group.count++;
    groups.set(name, group);
  }
  return [...groups.values()];
}

/** Each outlet with its first article, in the order of the articles. */
export function outletsOf(articles: ArticleSummary[]): Group[] {
  return groupBy(articles, ({ site }) => site);
}

/** Whom an article credits, unless that is only the site it is on. */
export function creditOf({ source, site }: ArticleSummary): string | undefined {
  if (!source || siteOfSource(source) === site) return undefined;
  // Feeds and files call a site without an adapter by its domain: cls-hot on cls.cn.
  return source.toLowerCase().split(/[-.]/)[0] === site.split('.')[0] ? undefined : source;
}

/** The most credited first. */
export function creditsOf(articles: ArticleSummary[]): Group[] {
  return groupBy(articles, creditOf).toSorted((a, b) => b.count - a.count);
}
