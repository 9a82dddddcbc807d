import type { ArticleSummary } from '@newsvane/shared/api/articles';
import { siteOfSource } from '@newsvane/shared/sites/names';
import { groupBy } from '@newsvane/shared/values/collections';

export interface Group {
  name: string;
  first: ArticleSummary;
  count: number;
}

function countBy(
  articles: ArticleSummary[],
  nameOf: (article: ArticleSummary) => string | undefined,
): Group[] {
  return [...groupBy(articles, nameOf)].flatMap(([name, [first, ...others]]) =>
    name && first ? { name, first, count: others.length + 1 } : [],
  );
}

/** Each outlet with its first article, in the order of the articles. */
export function outletsOf(articles: ArticleSummary[]): Group[] {
  return countBy(articles, ({ site }) => site);
}

/** Whom an article credits, unless that is only the site it is on. */
export function creditOf({ source, site, url }: ArticleSummary): string | undefined {
  if (!source || siteOfSource(source) === site) return undefined;
  // Feeds and files call a site without an adapter by its host: cls-hot on www.cls.cn.
  const [name = ''] = source.toLowerCase().split(/[-.]/);
  return url && new URL(url).hostname.split('.').includes(name) ? undefined : source;
}

/** The most credited first. */
export function creditsOf(articles: ArticleSummary[]): Group[] {
  return countBy(articles, creditOf).toSorted((a, b) => b.count - a.count);
}
