import { parseJson } from './embedded-json';
import { rawTextOf, type Page } from './page';
import { tidy } from './text';

/** What a page says of itself to machines: `<meta>` tags and JSON-LD. */
export interface Declared {
  /** Its Open Graph type and schema.org types, in lower case. */
  types: string[];
  /** Each may carry the site's name, as `<title>` does. */
  titles: string[];
  times: string[];
  modified?: string;
  siteName?: string;
  source?: string;
  author?: string;
  body?: string;
}

export const MAX_DECLARED_LENGTH = 300;

type Thing = Record<string, unknown>;

// The capitalised names are from the State Council's guideline for government sites.
const TITLE_METAS = ['ArticleTitle', 'og:title', 'twitter:title', 'headline', 'title'];
const TIME_METAS = (
  'article:published_time og:published_time og:release_date bytedance:published_time PubDate ' +
  'publishdate publish_date publish-date publishtime datePublished firstpublishedtime og:time ' +
  'pubtime publish_time pub_date og:pubdate og:article:published_time article:publish_time ' +
  'weibo:article:create_at apub:time parsely-pub-date sailthru.date dc.date.issued dc.date date'
).split(' ');

function isThing(value: unknown): value is Thing {
  return typeof value === 'object' && value !== null;
}

function thingsIn(page: Page): Thing[] {
  return page
    .named('script')
    .filter((script) => script.attribute('type') === 'application/ld+json')
    .flatMap((script) => parseJson(rawTextOf(script)))
    .filter(isThing)
    .flatMap((thing) => thing['@graph'] ?? thing)
    .filter(isThing);
}

function nameOf(value: unknown): string | undefined {
  const first: unknown = Array.isArray(value) ? value[0] : value;
  const name = isThing(first) ? first.name : first;
  return typeof name === 'string' ? name : undefined;
}

function typeOf(thing: Thing): string {
  return nameOf(thing['@type'])?.toLowerCase() ?? '';
}

function present(values: (string | undefined)[]): string[] {
  return values.flatMap((value) => tidy(value?.slice(0, MAX_DECLARED_LENGTH) ?? '') || []);
}

export function readDeclared(page: Page): Declared {
  const things = thingsIn(page);
  const article =
    things.find((thing) => /article|blogposting/.test(typeOf(thing))) ??
    things.find((thing) => thing.datePublished ?? thing.pubDate) ??
    {};
  return {
    types: present([page.meta('og:type')?.toLowerCase(), ...things.map(typeOf)]),
    titles: present([...page.metas(TITLE_METAS), nameOf(article.headline), page.title]),
    times: present([
      nameOf(article.datePublished),
      ...page.metas(TIME_METAS),
      nameOf(article.pubDate),
    ]),
    modified: page.meta('article:modified_time', 'dateModified', 'dateUpdate'),
    siteName: page.meta('og:site_name', 'SiteName', 'application-name'),
    source: page.meta('ContentSource', 'source', 'mediaid'),
    author: nameOf(article.author) ?? page.meta('author', 'article:author', 'og:article:author'),
    body: nameOf(article.articleBody),
  };
}
