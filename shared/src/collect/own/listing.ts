export interface Item {
  url: string;
  title?: string;
  publishedAt?: Date;
  source?: string;
  summary?: string;
}

export interface Listing<Entry extends Item = Item> {
  title?: string;
  items: Entry[];
}

/** What a text is, by its first element. */
export function formatOf(text: string): 'feed' | 'sitemap' | 'page' {
  const start = text
    .slice(0, 8192)
    .replace(/<!--.*?(?:-->|$)/gs, '')
    .trimStart();
  if (start.startsWith('{')) return 'feed';
  const root = /<(?:\w+:)?([a-z]+)/i.exec(start)?.[1]?.toLowerCase() ?? '';
  if (['rss', 'feed', 'rdf'].includes(root)) return 'feed';
  return ['urlset', 'sitemapindex'].includes(root) ? 'sitemap' : 'page';
}
