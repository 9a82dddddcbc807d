import {
  PAGE_OUTCOMES,
  type Crawl,
  type CrawlReport,
  type PageOutcome,
} from '@newsvane/shared/api/crawls';
import type { FailureCause } from '@newsvane/shared/api/tasks';
import { sumOf } from '@newsvane/shared/values/collections';
import { and, count, eq, gt, inArray, isNotNull, max } from 'drizzle-orm';
import { isAmong } from '../../db/bulk';
import type { Queries } from '../../db/pool';
import { describePause } from '../queue/pauses';
import { hosts, lanes, tasks } from '../queue/tables';
import { crawledPages, type StoredCrawl } from './tables';
import { isOfCrawl } from './turns';

interface Tally {
  outcome: PageOutcome;
  cause: FailureCause | null;
  pages: number;
  lastId: number | null;
}

/** Whether a page counts towards the page limit. */
export function countsAsFetched(outcome: PageOutcome, cause: FailureCause | null): boolean {
  return outcome !== 'redirected' && cause !== 'robots' && cause !== 'refused';
}

function tally(db: Queries, crawlId: number): Promise<Tally[]> {
  const { outcome, failureCause: cause } = crawledPages;
  return db
    .select({ outcome, cause, pages: count(), lastId: max(crawledPages.id) })
    .from(crawledPages)
    .where(eq(crawledPages.crawlId, crawlId))
    .groupBy(outcome, cause);
}

function sum(tallies: Tally[]): number {
  return sumOf(tallies, ({ pages }) => pages);
}

function fetchedIn(tallies: Tally[]): number {
  return sum(tallies.filter(({ outcome, cause }) => countsAsFetched(outcome, cause)));
}

export async function countFetched(db: Queries, crawlId: number): Promise<number> {
  return fetchedIn(await tally(db, crawlId));
}

async function failuresIn(db: Queries, tallies: Tally[]): Promise<CrawlReport['failures']> {
  const ids = tallies.flatMap(({ cause, lastId }) => (cause && lastId) ?? []);
  const examples = await db.select().from(crawledPages).where(isAmong(crawledPages.id, ids));
  return tallies
    .toSorted((a, b) => b.pages - a.pages)
    .flatMap(({ cause, pages, lastId }) => {
      const message = examples.find(({ id }) => id === lastId)?.failureMessage ?? '';
      return cause ? { cause, count: pages, message } : [];
    });
}

async function findPausedHosts(db: Queries, crawlId: number): Promise<CrawlReport['pausedHosts']> {
  const now = new Date();
  const rows = await db
    .select({ host: hosts })
    .from(lanes)
    .innerJoin(hosts, eq(hosts.host, lanes.host))
    .where(and(eq(lanes.crawlId, crawlId), isNotNull(lanes.dueAt), gt(hosts.pausedUntil, now)));
  return rows.map(({ host }) => {
    const { until, reason } = describePause(host);
    return { host: host.host, until, reason };
  });
}

async function reportOn(db: Queries, crawl: StoredCrawl): Promise<CrawlReport> {
  const { id, startedAt, finishedAt } = crawl;
  const tallies = await tally(db, id);
  const outcomes = PAGE_OUTCOMES.map((outcome) => [
    outcome,
    sum(tallies.filter((each) => each.outcome === outcome)),
  ]);
  const isOpen = inArray(tasks.state, ['waiting', 'running']);
  const open = finishedAt ? 0 : await db.$count(tasks, and(await isOfCrawl(db, id), isOpen));
  return {
    fetched: fetchedIn(tallies),
    outcomes: Object.fromEntries(outcomes) as CrawlReport['outcomes'],
    failures: await failuresIn(db, tallies),
    unvisited: crawl.unvisited + open,
    elapsedMs: (finishedAt ?? new Date()).getTime() - startedAt.getTime(),
    pausedHosts: finishedAt ? [] : await findPausedHosts(db, id),
  };
}

export async function describeCrawl(db: Queries, crawl: StoredCrawl): Promise<Crawl> {
  const { id, settings, state, schedule } = crawl;
  return {
    id,
    settings,
    state,
    schedule,
    nextRunAt: crawl.nextRunAt?.toISOString() ?? null,
    startedAt: crawl.startedAt.toISOString(),
    finishedAt: crawl.finishedAt?.toISOString() ?? null,
    report: await reportOn(db, crawl),
  };
}
