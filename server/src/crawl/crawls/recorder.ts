import { toFailure } from '@newsvane/shared/collect/failures';
import type { SQL } from 'drizzle-orm';
import { isAmong } from '../../db/bulk';
import { transact, type Database } from '../../db/pool';
import { fromArchived } from '../archive/copies';
import { enqueue, type NewTask } from '../queue/enqueue';
import { enqueueAsDone } from '../queue/settle';
import { tasks } from '../queue/tables';
import { examine, type CrawlResult, type ReadPage } from './fetch-page';
import { Frontier } from './frontier';
import { findNearer, markMoved, type NearerPage } from './nearer';
import { isArticle, judge } from './outcomes';
import { countFetched, countsAsFetched } from './report';
import { savePages } from './save';
import type { StoredCrawl } from './tables';
import { isOfCrawl } from './turns';

/** Stores a crawl's pages, and queues what they lead to. Calls must not overlap. */
export class Recorder {
  /** The pages that count towards the page limit. */
  fetched = 0;
  private readonly frontier: Frontier;

  constructor(
    private readonly db: Database,
    private readonly crawl: StoredCrawl,
    private readonly read: ReadPage,
  ) {
    this.frontier = new Frontier(crawl.id, crawl.settings);
  }

  /** Takes up what an earlier run has left. */
  async resume(): Promise<void> {
    this.fetched = await countFetched(this.db, this.crawl.id);
    await this.followNearer(await isOfCrawl(this.db, this.crawl.id));
  }

  async record(results: CrawlResult[]): Promise<void> {
    const { db, crawl, frontier } = this;
    const judged = await judge(db, results, crawl.settings);
    const links = judged.flatMap((each) => frontier.tasksAfter(each, isArticle(each.outcome)));
    const laterPages = judged.flatMap((result) => frontier.tasksReadWith(result));
    const final = await transact(db, async (tx) => {
      const saved = await savePages(tx, crawl, judged, new Date());
      await enqueue(tx, links);
      await enqueueAsDone(tx, laterPages, new Date());
      return saved;
    });
    // A page may also have been found nearer while it was being fetched.
    await this.followNearerAmong([...links, ...final.map(({ task }) => task)]);
    this.fetched += final.filter(({ outcome, finding }) =>
      countsAsFetched(outcome, 'failure' in finding ? finding.failure.cause : null),
    ).length;
  }

  private async followNearerAmong(named: { key: Buffer | null }[]): Promise<void> {
    const keys = named.flatMap(({ key }) => key ?? []);
    if (keys.length > 0) await this.followNearer(isAmong(tasks.key, keys));
  }

  /** Queues again the links of pages that have come nearer the start, and so on from those. */
  private async followNearer(which: SQL): Promise<void> {
    for (;;) {
      const nearer = await findNearer(this.db, which);
      if (nearer.length === 0) return;
      const links = (await Promise.all(nearer.map((each) => this.linksOf(each)))).flat();
      await transact(this.db, async (tx) => {
        await enqueue(tx, links);
        await markMoved(tx, nearer);
      });
      await this.followNearerAmong(links);
    }
  }

  /** From the archive, since an address is fetched once. */
  private async linksOf({ task, page, copy }: NearerPage): Promise<NewTask[]> {
    if (!copy) return [];
    const finding = await fromArchived(copy)
      .then((response) => examine(response, task, this.read))
      .catch((error: unknown) => ({ failure: toFailure(error) }));
    const result = { task, url: page.url, fetchedAt: page.fetchedAt, finding };
    return this.frontier.tasksAfter(result, isArticle(page.outcome), { formerDepth: page.depth });
  }
}
