import type { CrawlSettings } from '@newsvane/shared/api/crawls';
import { LRUCache } from 'lru-cache';
import { digestOf } from '../../db/digest';
import type { NewTask } from '../queue/enqueue';
import type { QueuedTask, Trail } from '../queue/tables';
import type { CrawlResult } from './fetch-page';
import { addUp, OFF_TOPIC } from './link-order';
import type { FoundLink } from './page-reader';
import { Scope, targetOf } from './scope';
import { trailAfter, TrapWatch } from './traps';

const MAX_REMEMBERED = 200_000;
/** Before any link, whatever the order. */
const START_PRIORITY = -100;

/** The best that an address has been queued with. */
interface Offer {
  priority: number;
  depth: number;
  /** A page that is off topic links to it too, as it would to any item of a menu. */
  isCommon: boolean;
}

function pageTask(crawlId: number, link: FoundLink, depth: number, trail?: Trail): NewTask {
  const { name, url, priority } = link;
  const { host, hostname } = new URL(url);
  const key = digestOf('page', String(crawlId), name);
  const details = { trail };
  const dueAt = new Date();
  return { kind: 'page', key, url, host, site: hostname, crawlId, priority, depth, details, dueAt };
}

/** A task keeps the trail by which it was first found, though a shorter way may have turned up. */
function trailOf({ depth, details: { trail } }: QueuedTask): Trail | undefined {
  return trail && { ...trail, barren: Math.min(trail.barren, depth) };
}

/** A start address is fetched as it was written, in case a parameter that we would drop matters. */
export function startTasks(crawlId: number, { startUrls }: CrawlSettings): NewTask[] {
  return startUrls.map((address) => {
    const url = Object.assign(new URL(address), { hash: '', username: '', password: '' }).href;
    return pageTask(crawlId, { ...targetOf(url), url, priority: START_PRIORITY }, 0);
  });
}

/**
 * Turns what pages lead to into tasks. The queue's keys are what keeps an address from being
 * fetched twice; what is remembered here only spares the queue the links that it has had.
 */
export class Frontier {
  private readonly scope: Scope;
  private readonly traps = new TrapWatch();
  private readonly offered = new LRUCache<string, Offer>({ max: MAX_REMEMBERED });

  constructor(
    private readonly crawlId: number,
    private readonly settings: CrawlSettings,
  ) {
    this.scope = new Scope(settings);
  }

  /** `formerDepth` is that of a page which is read again, having been found nearer the start. */
  tasksAfter(
    { task, url, finding }: CrawlResult,
    gaveArticle: boolean,
    { formerDepth }: { formerDepth?: number } = {},
  ): NewTask[] {
    const trail = trailOf(task);
    if ('redirectsTo' in finding) {
      const target = { ...targetOf(finding.redirectsTo), url: finding.redirectsTo };
      if (!this.scope.followsRedirect(target, { ...targetOf(url), depth: task.depth })) return [];
      const redirects = [...(trail?.redirects ?? []), url];
      const link = { ...target, priority: task.priority };
      return [pageTask(this.crawlId, link, task.depth, { barren: 0, ...trail, redirects })];
    }
    if ('failure' in finding) return [];

    const depth = task.depth + 1;
    const isReadAgain = formerDepth !== undefined;
    const onward = isReadAgain
      ? trailAfter(url, trail, gaveArticle)
      : this.traps.notePage(url, trail, gaveArticle);
    // At the depth limit a page gave no links, so their weights are yet to be added.
    const isRepeat = isReadAgain && formerDepth < this.settings.depth;
    return finding.links.flatMap((link) => this.offer(link, depth, onward, isRepeat) ?? []);
  }

  /** A task for each later page that was read with its article, to be queued as done. */
  tasksReadWith({ task, laterPages = [] }: CrawlResult): NewTask[] {
    return laterPages.map(({ url }) =>
      pageTask(this.crawlId, { ...targetOf(url), priority: task.priority }, task.depth),
    );
  }

  /** A task for a link, unless it tells the queue nothing new or leads into a trap. */
  private offer(
    link: FoundLink,
    depth: number,
    trail: Trail,
    isRepeat: boolean,
  ): NewTask | undefined {
    const known = this.offered.get(link.name);
    const best = { priority: link.priority, depth, isCommon: link.priority >= OFF_TOPIC };
    if (known) {
      best.isCommon = known.isCommon ||= best.isCommon;
      best.priority = (best.isCommon || isRepeat ? Math.min : addUp)(known.priority, link.priority);
      best.depth = Math.min(known.depth, depth);
      if (best.priority === known.priority && best.depth === known.depth) return undefined;
    }
    if (this.traps.isTrap(link.url, trail)) return undefined;
    this.offered.set(link.name, best);
    return pageTask(this.crawlId, { ...link, priority: best.priority }, best.depth, trail);
  }
}
