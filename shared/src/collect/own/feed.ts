import { parseFeed, type AnyFeed } from 'feedsmith';
import { layOut } from '../../extract/layout';
import { findTime } from '../../extract/time';
import { parseTree } from '../../extract/tree';
import { webUrl } from '../../sites/clean-address';
import type { Item, Listing } from './listing';

interface Entry {
  link?: string;
  title?: string;
  time?: string;
  source?: string;
  html?: string;
}

function entriesOf({ format, feed }: AnyFeed<string>): Entry[] | undefined {
  switch (format) {
    case 'rss':
      return feed.items?.map((item) => ({
        link:
          item.feedburner?.origLink ??
          item.link ??
          (item.guid?.isPermaLink === false ? undefined : webUrl(item.guid?.value)?.href),
        title: item.title,
        time: item.pubDate ?? item.dc?.dates?.[0],
        source: item.source?.title,
        html: item.content?.encoded ?? item.description,
      }));
    case 'rdf':
      return feed.items?.map((item) => ({
        link: item.link,
        title: item.title,
        time: item.dc?.dates?.[0],
        html: item.content?.encoded ?? item.description,
      }));
    case 'atom':
      return feed.entries?.map((entry) => ({
        link: entry.links?.find(({ rel = 'alternate' }) => rel === 'alternate')?.href,
        title: entry.title?.value,
        time: entry.published ?? entry.updated,
        html: entry.content?.value ?? entry.summary?.value,
      }));
    case 'json':
      return feed.items?.map((item) => ({
        link: item.url ?? item.external_url,
        title: item.title,
        time: item.date_published ?? item.date_modified,
        html: item.content_html ?? item.content_text ?? item.summary,
      }));
  }
}

function paragraphsOf(html: string): string {
  const { lines } = layOut(parseTree(html).root.children);
  return lines.map(({ text }) => text).join('\n');
}

/** A title may be HTML, but `Vec<T>` in one is text. */
function plainTitle(title: string): string {
  return /<\/\w+>|&#?\w+;/.test(title) ? paragraphsOf(title) : title;
}

/** CST in a Chinese feed is China's, though RFC 822 says Chicago's. */
function timeOf(text: string, now: Date): Date | undefined {
  const isAmerican = / [ECMP]DT$| [EMP]ST$/.test(text);
  return isAmerican ? new Date(text) : findTime(text.replace(/ CST$/, ''), now);
}

/** Reads RSS, Atom or JSON Feed. Throws for anything else. */
export function readFeed(text: string, url: string, now: Date): Listing<Item & { title: string }> {
  const parsed = parseFeed(text);
  const items = (entriesOf(parsed) ?? []).flatMap(({ link, title, time, source, html }) => {
    const address = webUrl(link, url);
    const summary = html && paragraphsOf(html);
    const headline = title ? plainTitle(title) : summary?.split('\n', 1)[0]?.slice(0, 80);
    if (!address || !headline) return [];
    const publishedAt = time ? timeOf(time, now) : undefined;
    return { url: address.href, title: headline, publishedAt, source, summary };
  });
  return { title: parsed.format === 'atom' ? parsed.feed.title?.value : parsed.feed.title, items };
}
