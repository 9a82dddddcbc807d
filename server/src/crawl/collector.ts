import type { SentTaskResult } from '@newsvane/shared/api/tasks';
import { CollectError, type Fetcher } from '@newsvane/shared/collect/fetcher';
import { runTask } from '@newsvane/shared/collect/run-task';
import { SECOND } from '@newsvane/shared/values/time';
import { findArticleIds } from '../articles/aliases';
import type { Context } from '../context';
import { rootCause } from '../db/errors';
import { transact, type Queries } from '../db/pool';
import { archive, fetchIfChanged, readLatest, toArchived } from './archive/copies';
import type { NewPage } from './archive/tables';
import type { Batch } from './queue/lease';
import { holdingLease } from './queue/renew';
import { releaseHost } from './queue/settle';
import type { QueuedTask } from './queue/tables';
import { leaseForServer, SERVER } from './queue/turns';
import { toCollectorTask } from './queue/wire';
import { repeat } from '../repeat';
import { checkResults } from './results/check';
import { acceptResults } from './results/hand-in';
import { Visit } from './web/visit';
import type { Web } from './web/web';

const HOSTS_AT_ONCE = 16;

interface Run {
  task: QueuedTask;
  result: SentTaskResult;
  pages: NewPage[];
}

async function run(db: Queries, visit: Visit, task: QueuedTask): Promise<Run> {
  const pages: NewPage[] = [];
  const fetch: Fetcher = async (request) => {
    if (request.inTab) throw new CollectError('refused', 'Only a browser can load it in a tab.');
    await visit.admit(request.url);
    // A counter's reply is a few figures, which the reading keeps.
    // A search's reply would show its watch's words to whoever reads the archive.
    if (task.kind === 'counter' || task.kind === 'search') return visit.fetch(request);
    const copy = (await readLatest(db, [request.url])).get(request.url);
    const { response, isNew } = await fetchIfChanged(request, copy, (each) => visit.fetch(each));
    if (isNew) pages.push(toArchived(response));
    return response;
  };
  return { task, pages, result: await runTask(toCollectorTask(task), { fetch }) };
}

async function archiveRun(tx: Queries, { task, result, pages }: Run): Promise<void> {
  const url = result.outcome === 'done' ? result.article?.url : undefined;
  const [articleId = null] = url ? await findArticleIds(tx, [url]) : [];
  const order = toCollectorTask(task);
  const rows = pages.map((page, index) => {
    const wanted = order.kind === 'article' && index === 0 ? { selectors: order.selectors } : null;
    return { ...page, articleId, wanted };
  });
  await archive(tx, rows);
}

async function runBatch(db: Queries, web: Web, batch: Batch, signal: AbortSignal): Promise<void> {
  const visit = new Visit(web, batch, signal);
  for (const task of batch.tasks) {
    if (!(await visit.mayBegin())) break;
    const ran = await run(db, visit, task);
    if (signal.aborted || (visit.isOvertime && ran.result.outcome === 'failed')) break;
    visit.noteEnd(task);
    visit.noteReply(ran.result.outcome === 'failed' ? ran.result.failure : undefined);
    const { results } = checkResults([ran.result]);
    await transact(db, async (tx) => {
      await acceptResults(tx, SERVER, results, new Date());
      await archiveRun(tx, ran);
    });
  }
  await transact(db, (tx) => releaseHost(tx, visit.toRelease(), new Date()));
}

/** Runs the sources' tasks that no browser comes for, each host apart from the others. */
export async function collect({ db, log }: Context, web: Web, signal: AbortSignal): Promise<void> {
  const underWay = new Set<Promise<unknown>>();
  const work = async (): Promise<void> => {
    for (const batch of await leaseForServer(db, HOSTS_AT_ONCE - underWay.size, new Date())) {
      const running = holdingLease(db, batch, runBatch(db, web, batch, signal))
        .catch((error: unknown) => log.warn({ err: rootCause(error) }, 'A batch will run again'))
        .finally(() => underWay.delete(running));
      underWay.add(running);
    }
  };
  await repeat({ name: 'Collection', everyMs: SECOND, work }, log, signal);
  await Promise.all(underWay);
}
