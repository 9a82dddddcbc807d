import { crawlSettings } from '@newsvane/shared/api/crawls';
import type { Context } from '../../../server/src/context';
import { crawlInForeground } from '../../../server/src/crawl/crawls/foreground';
import { articlePage, listPage, startSite, type PageLink } from '../../crawl/site';
import { randomNumbers, type LabelledArticle } from '../stories/data';

export const FETCHES = 200;
const MOST_ON_TOPIC = 200;
const LINKS = 12;

export interface Layout {
  /** Whether a link's text is its page's headline, or says nothing. */
  headlines: boolean;
  /** The share of an on-topic page's links that are sure to stay on topic. The rest are random. */
  related: number;
}

/** A site on which one page in ten is on topic. Neither an address nor the front page tells which. */
function buildSite(
  onTopic: LabelledArticle[],
  others: LabelledArticle[],
  { headlines, related }: Layout,
): { pages: Map<string, string>; wanted: Set<string> } {
  const random = randomNumbers(1);
  const pick = <Item>(items: Item[]): Item => items[Math.floor(random() * items.length)] as Item;
  const chosen = onTopic.slice(0, MOST_ON_TOPIC);
  const all = [...chosen, ...Array.from({ length: 9 * chosen.length }, () => pick(others))].map(
    (article, index) => ({ ...article, path: `/news/${100_000 + index}.html` }),
  );
  const relevant = all.slice(0, chosen.length);
  const linksOf = (share: number): PageLink[] =>
    Array.from({ length: LINKS }, () => {
      const { path, title } = pick(random() < share ? relevant : all);
      return headlines ? [path, title] : path;
    });

  const pages = new Map([['/', listPage(linksOf(0))]]);
  for (const [index, { path, title, body }] of all.entries()) {
    const links = linksOf(index < chosen.length ? related : 0);
    pages.set(path, articlePage({ title, paragraphs: body.split('\n'), links }));
  }
  return { pages, wanted: new Set(relevant.map(({ path }) => path)) };
}

/** How many of the first fetches are on topic, by the data's labels, in a real crawl of each kind. */
export async function compareOrders(
  context: Context,
  topic: string,
  news: { onTopic: LabelledArticle[]; others: LabelledArticle[] },
  layout: Layout,
): Promise<{ breadthFirst: number; bestFirst: number }> {
  const { pages, wanted } = buildSite(news.onTopic, news.others, layout);
  async function countFound(words?: string): Promise<number> {
    const site = await startSite((path) => pages.get(path));
    const sent = { startUrls: [site.url], topic: words, depth: 100, maxPages: FETCHES, delayMs: 0 };
    const watch = { signal: new AbortController().signal, onProgress: () => undefined };
    await crawlInForeground(context, crawlSettings.parse(sent), watch).finally(site.close);
    return site
      .paths()
      .slice(0, FETCHES)
      .filter((path) => wanted.has(path)).length;
  }
  return { breadthFirst: await countFound(), bestFirst: await countFound(topic) };
}
