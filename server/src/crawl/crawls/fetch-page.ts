import type { TaskFailure } from '@newsvane/shared/api/tasks';
import { toFailure, wallAt } from '@newsvane/shared/collect/failures';
import type { Fetcher } from '@newsvane/shared/collect/fetcher';
import { wholeBody } from '@newsvane/shared/collect/run-article';
import { fetchIfChanged, toArchived, type Fetched } from '../archive/copies';
import type { NewPage, StoredPage } from '../archive/tables';
import type { QueuedTask } from '../queue/tables';
import type { WebResponse } from '../web/client';
import { redirectTarget } from '../web/redirects';
import type { Visit } from '../web/visit';
import type { FoundArticle, PageFindings, PageReading, RawPage } from './page-reader';
import { replay } from './replay';
import { targetOf } from './scope';

const HTML = /html/i;

export type Finding = PageFindings | { failure: TaskFailure } | { redirectsTo: string };

export interface CrawlResult {
  task: QueuedTask;
  /** Where the reply came from, and when. */
  url: string;
  fetchedAt: Date;
  finding: Finding;
  /** Left out when there was no reply, or the archive has it already. */
  copy?: NewPage;
  /** The pages on which its article goes on, which were read with it. */
  laterPages?: NewPage[];
}

export type ReadPage = (raw: RawPage) => Promise<PageReading>;

export interface PageFetch {
  visit: Visit;
  task: QueuedTask;
  /** The archive's latest copy of the address. */
  known?: StoredPage;
  read: ReadPage;
  /** Called once the network is no longer needed. */
  onFetched: () => void;
  /** Waits for room to use the network again, and gives the function that frees it. */
  takeSlot: () => Promise<() => void>;
}

type Download = Fetched & { failure?: TaskFailure };

export async function examine(
  response: WebResponse,
  task: QueuedTask,
  read: ReadPage,
): Promise<Finding> {
  const redirectsTo = redirectTarget(response, task.details.trail?.redirects ?? []);
  if (redirectsTo) {
    const wall = wallAt(redirectsTo);
    return wall ? { failure: toFailure(wall) } : { redirectsTo };
  }
  const { url, status, bytes, fetchedAt } = response;
  if (status < 300 && bytes.length === 0) return { title: '', links: [] };
  return read({ url, status, bytes, fetchedAt, headers: [...response.headers], depth: task.depth });
}

/**
 * A redirect is followed here only to another form of the same address. Any other is queued, so
 * that its target has its host's pace and is fetched once.
 */
async function download({ visit, task, known }: PageFetch): Promise<Download> {
  const follows = (target: string): boolean => targetOf(target).name === targetOf(task.url).name;
  const fetched = await fetchIfChanged({ url: task.url }, known, (request) =>
    visit.fetch(request, { follows, onlyType: HTML }),
  );
  // A refusal does not wait for a reader's thread, or more requests would go out meanwhile.
  const isRefusal = fetched.response.status >= 400;
  const failure = isRefusal
    ? await replay(fetched.response).then(() => undefined, toFailure)
    : undefined;
  visit.noteReply(failure);
  return { ...fetched, failure };
}

/** Completes an article that runs over several pages, and gives those after the first. */
async function readOn(url: string, found: FoundArticle, job: PageFetch): Promise<NewPage[]> {
  const { visit } = job;
  const { article, nextPageUrl } = found;
  const pages: NewPage[] = [];
  const fetch: Fetcher = async (request) => {
    await visit.admit(request.url);
    const free = await job.takeSlot();
    const response = await visit.fetch(request, { onlyType: HTML }).finally(free);
    pages.push(toArchived(response));
    return response;
  };
  // At a slow pace this alone may fill the batch.
  visit.leave();
  try {
    const first = { url, body: article.body ?? '', nextPageUrl };
    article.body = await wholeBody(first, {}, { fetch, now: () => new Date() });
  } catch (error) {
    visit.noteReply(toFailure(error));
    throw error;
  }
  return pages;
}

export async function fetchPage(job: PageFetch): Promise<CrawlResult> {
  const { visit, task } = job;
  try {
    const { response, isNew, failure } = await download(job).finally(job.onFetched);
    const saysSomething = response.bytes.length > 0 || response.headers.has('location');
    const copy = isNew && saysSomething ? toArchived(response) : undefined;
    const finding = failure ? { failure } : await examine(response, task, job.read);
    if (!failure && 'failure' in finding) visit.noteReply(finding.failure);
    const { url, fetchedAt } = response;
    const found = 'found' in finding ? finding.found : undefined;
    const laterPages = found?.nextPageUrl ? await readOn(url, found, job) : undefined;
    return { task, url, fetchedAt, finding, copy, laterPages };
  } catch (error) {
    return failedResult(task, error);
  }
}

export function failedResult(task: QueuedTask, error: unknown): CrawlResult {
  return { task, url: task.url, fetchedAt: new Date(), finding: { failure: toFailure(error) } };
}
