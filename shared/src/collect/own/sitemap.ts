import { Parser } from 'htmlparser2';
import { MAX_DEPTH, PageRefused } from '../../extract/limits';
import { webUrl } from '../../sites/clean-address';
import { identify } from '../../sites/identity';
import { parseTime } from '../../values/time';
import { fetchReply, type Collector } from '../ask';
import type { ParsedReply } from '../reply';
import type { Item } from './listing';

const MAX_CHILDREN = 3;

/** A sitemap that is not for news lists a site's whole past, of which only the newest is wanted. */
const MAX_UNDATED = 100;

interface Entry extends Item {
  isSitemap: boolean;
  changedAt: number;
}

/** The `<url>` and `<sitemap>` entries, newest first. Pictures' and videos' fields are not theirs. */
function entriesOf({ body, url: base }: ParsedReply): Entry[] {
  const entries: Entry[] = [];
  const path: string[] = [];
  let fields = new Map<string, string>();
  const field = (name: string): string | undefined => fields.get(name)?.trim();
  const handler = {
    onopentag(name: string): void {
      path.push(name.slice(name.indexOf(':') + 1));
      if (path.length > MAX_DEPTH) throw new PageRefused('too-deep');
    },
    ontext(text: string): void {
      const name = path.slice(2, 5).join('/');
      fields.set(name, (fields.get(name) ?? '') + text);
    },
    onclosetag(): void {
      const name = path.pop();
      if (path.length !== 1) return;
      const url = webUrl(field('loc'), base)?.href;
      const publishedAt = parseTime(field('news/publication_date') ?? '');
      const changedAt = (publishedAt ?? parseTime(field('lastmod') ?? ''))?.getTime() ?? 0;
      const title = field('news/title');
      if (url) entries.push({ url, title, publishedAt, changedAt, isSitemap: name === 'sitemap' });
      fields = new Map();
    },
  };
  new Parser(handler, { xmlMode: true }).end(body);
  return newestFirst(entries);
}

function newestFirst(entries: Entry[]): Entry[] {
  return entries.toSorted((a, b) => b.changedAt - a.changedAt);
}

function childrenToRead(entries: Entry[], indexUrl: string): Entry[] {
  const { site } = identify(indexUrl);
  const children = entries.filter((entry) => entry.isSitemap && identify(entry.url).site === site);
  const forNews = children.filter(({ url }) => /news/i.test(new URL(url).pathname));
  return (forNews.length > 0 ? forNews : children).slice(0, MAX_CHILDREN);
}

/** A sitemap's pages, or those of an index's newest sitemaps. */
export async function readSitemap(reply: ParsedReply, collector: Collector): Promise<Item[]> {
  let entries = entriesOf(reply);
  for (const { url } of childrenToRead(entries, reply.url)) {
    entries = entries.concat(entriesOf(await fetchReply({ url }, collector)));
  }
  const pages = newestFirst(entries.filter(({ isSitemap }) => !isSitemap));
  const news = pages.filter(({ publishedAt }) => publishedAt);
  return news.length > 0 ? news : pages.slice(0, MAX_UNDATED);
}
