import type { CrawlSettings } from '@newsvane/shared/api/crawls';
import { digestOf } from '../../db/digest';
import type { NewTask } from '../queue/enqueue';
import type { Trail } from '../queue/tables';
import type { CrawlResult } from './fetch-page';
import type { FoundLink } from './page-reader';
import { Scope, targetOf } from './scope';
import { TrapWatch } from './traps';

const MAX_REMEMBERED = 200_000;
/** Before any link, whatever the order. */
const START_PRIORITY = -100;

function pageTask(crawlId: number, link: FoundLink, depth: number, trail?: Trail): NewTask {
  const { name, url, priority } = link;
  const { host, hostname } = new URL(url);
  const key = digestOf('page', String(crawlId), name);
  const details = { trail };
  const dueAt = new Date();
  return { kind: 'page', key, url, host, site: hostname, crawlId, priority, depth, details, dueAt };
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
  private readonly offered = new Map<string, { priority: number; depth: number }>();

  constructor(
    private readonly crawlId: number,
    settings: CrawlSettings,
  ) {
    this.scope = new Scope(settings);
  }

  tasksAfter({ task, url, finding }: CrawlResult, gaveArticle: boolean): NewTask[] {
    const { trail } = task.details;
    if ('redirectsTo' in finding) {
      const target = { ...targetOf(finding.redirectsTo), url: finding.redirectsTo };
      if (!this.scope.followsRedirect(target, { ...targetOf(url), depth: task.depth })) return [];
      const redirects = [...(trail?.redirects ?? []), url];
      const link = { ...target, priority: task.priority };
      return [pageTask(this.crawlId, link, task.depth, { barren: 0, ...trail, redirects })];
    }
    if ('failure' in finding) return [];

    const depth = task.depth + 1;
    const onward = this.traps.notePage(url, trail, gaveArticle);
    return finding.links
      .filter((link) => this.isNews(link, depth) && !this.traps.isTrap(link.url, onward))
      .map((link) => this.offer(link, depth, onward));
  }

  private isNews({ name, priority }: FoundLink, depth: number): boolean {
    const best = this.offered.get(name);
    return !best || priority < best.priority || depth < best.depth;
  }

  private offer(link: FoundLink, depth: number, trail: Trail): NewTask {
    if (this.offered.size >= MAX_REMEMBERED) this.offered.clear();
    const best = this.offered.get(link.name);
    this.offered.set(link.name, {
      priority: Math.min(link.priority, best?.priority ?? Infinity),
      depth: Math.min(depth, best?.depth ?? Infinity),
    });
    return pageTask(this.crawlId, link, depth, trail);
  }
}
