import { articleInput, type ArticleInput } from '@newsvane/shared/api/articles';
import type { CrawlSettings } from '@newsvane/shared/api/crawls';
import type { Totals } from '@newsvane/shared/api/figures';
import type { CounterKeys, TaskFailure } from '@newsvane/shared/api/tasks';
import { toFailure } from '@newsvane/shared/collect/failures';
import { CollectError } from '@newsvane/shared/collect/fetcher';
import { fitTitle } from '@newsvane/shared/collect/fit';
import { readArticlePage } from '@newsvane/shared/collect/read-page';
import type { ParsedReply } from '@newsvane/shared/collect/reply';
import { findLinks } from '@newsvane/shared/extract/links';
import { LRUCache } from 'lru-cache';
import { bestFirst, breadthFirst, type LinkOrder } from './link-order';
import { replay } from './replay';
import { Scope, targetOf, type Target } from './scope';
import { Topic } from './topic';

const MAX_LINKS = 5000;
/** Most of a page's links are on every page of its site. */
const MAX_REMEMBERED = 50_000;
/** One address may be megabytes long. */
const MAX_REMEMBERED_CHARACTERS = 10_000_000;

/** A reply in a form that can cross to a worker thread. */
export interface RawPage {
  url: string;
  status: number;
  headers: [string, string][];
  bytes: Uint8Array;
  fetchedAt: Date;
  depth: number;
}

export interface FoundLink extends Pick<Target, 'name' | 'url'> {
  priority: number;
}

export interface FoundArticle {
  article: ArticleInput & { url: string };
  figures?: Totals;
  counterKeys?: CounterKeys;
  nextPageUrl?: string;
}

export interface PageFindings {
  title: string;
  /** Left out without a topic. */
  relevance?: number;
  found?: FoundArticle;
  links: FoundLink[];
}

export type PageReading = PageFindings | { failure: TaskFailure };

interface KnownLink {
  /** The site and the encoding of the page on which it was judged. */
  pageSite: string;
  encoding?: string;
  /** Left out when it is not followed. */
  target?: Target;
}

function findArticle(reply: ParsedReply): FoundArticle | undefined {
  try {
    const { article, figures, counterKeys, nextPageUrl } = readArticlePage(reply);
    const checked = { ...articleInput.parse(article), url: article.url };
    return { article: checked, figures, counterKeys, nextPageUrl };
  } catch (error) {
    const reason = error instanceof CollectError && error.reason;
    if (reason === 'not-article' || reason === 'needs-scripts') return undefined;
    throw error;
  }
}

/** Turns the replies of one crawl into articles and links. */
export class PageReader {
  private readonly scope: Scope;
  private readonly topic: Topic | undefined;
  private readonly order: LinkOrder;
  private readonly links = new LRUCache<string, KnownLink>({
    max: MAX_REMEMBERED,
    maxSize: MAX_REMEMBERED_CHARACTERS,
    sizeCalculation: (_, address) => address.length,
  });

  constructor(private readonly settings: CrawlSettings) {
    this.scope = new Scope(settings);
    this.topic = settings.topic ? new Topic(settings.topic) : undefined;
    this.order = this.topic ? bestFirst(this.topic, settings.threshold) : breadthFirst;
  }

  async read(raw: RawPage): Promise<PageReading> {
    try {
      return this.examine(await replay({ ...raw, headers: new Headers(raw.headers) }), raw.depth);
    } catch (error) {
      return { failure: toFailure(error) };
    }
  }

  private examine(reply: ParsedReply, depth: number): PageFindings {
    const found = findArticle(reply);
    const title = found?.article.title ?? fitTitle(reply.page.title);
    const links = depth < this.settings.depth ? findLinks(reply.page).slice(0, MAX_LINKS) : [];
    // What a list says is what its links say.
    const textOf = (): string => found?.article.body ?? links.map(({ text }) => text).join('\n');
    const relevance = this.topic?.relevance(title, textOf());

    const { encoding } = reply;
    const isWanted = (relevance ?? Infinity) >= this.settings.threshold;
    if (found?.nextPageUrl && !(isWanted && this.scope.mayFetch(found.nextPageUrl, encoding))) {
      found.nextPageUrl = undefined;
    }

    const { site } = targetOf(reply.url);
    const page = { depth, relevance: relevance ?? 0, encoding };
    const followed: FoundLink[] = [];
    for (const link of links) {
      const { target } = this.judge(link.url, site, encoding);
      if (!target) continue;
      followed.push({ name: target.name, url: target.url, priority: this.order(link, page) });
    }
    return { title, relevance, found, links: followed };
  }

  private judge(address: string, pageSite: string, encoding?: string): KnownLink {
    const known = this.links.get(address);
    if (known?.pageSite === pageSite && known.encoding === encoding) return known;
    const target = targetOf(address);
    const isFollowed = this.scope.follows(target, pageSite, encoding);
    const link = { pageSite, encoding, target: isFollowed ? target : undefined };
    this.links.set(address, link);
    return link;
  }
}
