import type { TotalFigure, Totals } from '../api/figures';
import type { CounterKeys } from '../api/tasks';
import type { SiteRequest } from '../collect/fetcher';
import type { PageHints } from '../extract/hints';

/** All that is particular to one publisher. An adapter maps fields; it never fetches. */
export interface Site {
  id: string;
  name: Names;
  /** What else an imported file's `source` may call it. */
  aliases?: string[];
  /** A `portal` or a `hot-list` is offered at setup. */
  kind: 'portal' | 'hot-list' | 'publisher';
  /** Addresses on these hosts, or under them, are this site's. */
  domains: string[];
  /** The exact hosts on which a browser captures and fetches articles. */
  pageHosts: string[];
  /** What is fetched besides articles and the lists' own addresses. `*` is part of a path segment. */
  services?: string[];
  /** The least time between two requests, where the site wants more than the usual. */
  delayMs?: number;
  /** The figures that its pages, lists and counters give. */
  counts: TotalFigure[];
  /** Knows every form of an article's address. Called only for addresses within `domains`. */
  locate(address: URL): Location | undefined;
  lists: SiteList[];
  /** One entry for each group of figures. */
  counters?(article: CountedArticle, now: Date): Alternatives<Counted>[];
  /** The first page of an article's comments, where the site gives them. */
  comments?(article: CountedArticle): Endpoint<SiteComment[]> | undefined;
  search?: SiteSearch;
  /** Tried before the extractor's own search. */
  hints?: PageHints['selectors'];
  /** What an article's page tells besides its text. */
  inspect?(page: Reply): PageFacts;
}

export interface Names {
  zh: string;
  en: string;
}

export interface Location {
  /** Unique within the site. */
  key: string;
  url: string;
  /** A hot-list entry or a video, which has no text to fetch. */
  pageless?: boolean;
  /** A topic's address holds its title. */
  title?: string;
  /** A share link, which does not tell the article's own key. */
  opaque?: boolean;
}

export interface SiteList {
  id: string;
  name: Names;
  /** Switched on with its site. */
  recommended: boolean;
  intervalMinutes: number;
  /** Whether the order of its rows is a ranking. */
  ranked?: boolean;
  needsLogin?: boolean;
  endpoints(now: Date): Alternatives<Row[]>;
}

/** The site's own keyword search. */
export interface SiteSearch {
  needsLogin?: boolean;
  /** The least time between two searches, whoever makes them. */
  delayMs: number;
  endpoint(words: string): Endpoint<Hit[]>;
}

/** Its title and summary may hold markup that highlights the words. */
export interface Hit extends Pick<Row, 'url' | 'title' | 'publishedAt' | 'source'> {
  summary?: string;
}

export interface SiteComment {
  text: string;
  likes?: number;
  postedAt?: Date;
}

/** Tried in order until one answers. */
export type Alternatives<Value> = [Endpoint<Value>, ...Endpoint<Value>[]];

export interface Endpoint<Value> {
  request: SiteRequest;
  /** Throws when the reply is not as expected. May name a further endpoint that has the value. */
  read(reply: Reply): Value | { next: Endpoint<Value> };
}

export interface Row extends Totals {
  /** May be relative. A row that the site does not `locate` is left out, but holds its rank. */
  url: string;
  title: string;
  publishedAt?: Date;
  source?: string;
  heat?: number;
  /** Placed by an editor, so it has no rank. */
  pinned?: boolean;
}

export interface CountedArticle {
  key: string;
  url: string;
  /** From the server, so not to be trusted in an address without escaping. */
  keys: CounterKeys;
}

export interface Counted extends Totals {
  /** Running totals at earlier times. */
  history?: (Totals & { at: Date })[];
  /** To be handed to this article's next counter task. */
  keys?: CounterKeys;
}

export interface PageFacts {
  /** The article's own address, as the page states it. */
  address?: string;
  figures?: Totals;
  counterKeys?: CounterKeys;
  /** Fields that the page keeps in a script. */
  embedded?: PageHints['values'];
}

export interface Markup {
  /** The text of the first match, or with no selector all of the text. */
  text(selector?: string): string | undefined;
  attribute(selector: string, name: string): string | undefined;
  all(selector: string): Markup[];
  /** The anchors that `selector` matches, as rows. */
  links(selector: string): Row[];
}

/** A reply, with the parsers lent to it, so that importing an adapter bundles none of them. */
export interface Reply extends Markup {
  url: string;
  body: string;
  /** Plain JSON, or JSON inside a callback or an assignment. */
  json(): unknown;
  /** The JSON object or array that follows `marker` in a script. */
  jsonAfter(marker: string): unknown;
  /** The items of an RSS, Atom or JSON feed. */
  feed(): Row[];
  /** The text of a piece of HTML. */
  plain(html: string): string;
  /** Reads a time as pages write it, also `3小时前`. */
  time(text: string | undefined): Date | undefined;
}
