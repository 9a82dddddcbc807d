import { Problem } from '@newsvane/shared/api/problem';
import type { Check, CheckReport } from '@newsvane/shared/api/source-check';
import type { CounterKeys, SentTaskResult } from '@newsvane/shared/api/tasks';
import type { Fetcher } from '@newsvane/shared/collect/fetcher';
import { runTask } from '@newsvane/shared/collect/run-task';
import { isStale } from '@newsvane/shared/collect/survey';
import { counterHost, hasPage } from '@newsvane/shared/sites/tasks';
import { groupBy } from '@newsvane/shared/values/collections';
import manifest from '../../../../package.json' with { type: 'json' };
import type { Context } from '../../context';
import { storedFailure } from '../queue/stored-failure';
import { toCollectorTask } from '../queue/wire';
import { fetchNow } from './fetch-now';
import { runOf } from './run-tasks';
import { readSources } from './sources';
import type { StoredSource } from './tables';

const SITES_AT_ONCE = 16;
/** A list may well begin with a video or a gallery, which says nothing about its adapter. */
const ARTICLES_TRIED = 3;

type Part = Omit<Check, 'site'>;
type Finding = Omit<Check, 'site' | 'part'>;

function findingOf(result: SentTaskResult): Finding {
  if (result.outcome === 'failed') {
    const verdict = result.failure.cause === 'robots' ? 'browser' : 'failed';
    return { verdict, failure: result.failure };
  }
  const { survey } = result;
  return {
    verdict: survey && isStale(survey, new Date()) ? 'stale' : 'ok',
    itemCount: survey?.itemCount,
    newestItemAt: survey?.newestItemAt,
    fallback: survey?.fallback ?? undefined,
  };
}

async function trySource(
  source: StoredSource,
  fetch: Fetcher,
): Promise<{ finding: Finding; listed: string[] }> {
  const run = runOf(source);
  if (!run || run.browserOnly) {
    // What a browser last met, such as an expired login, is all that the server can tell.
    const failure = storedFailure(source) ?? undefined;
    return { finding: { verdict: 'browser', failure }, listed: [] };
  }
  const result = await runTask(toCollectorTask({ ...run, id: source.id }), { fetch });
  const { listed = [], readings = [] } = result.outcome === 'done' ? result : {};
  return {
    finding: findingOf(result),
    listed: [...listed, ...readings].flatMap(({ url }) => url ?? []),
  };
}

async function tryCounter(url: string, fetch: Fetcher, keys?: CounterKeys): Promise<Part> {
  const counter = await runTask({ id: 1, kind: 'counter', url, keys }, { fetch });
  return { part: 'counter', ...findingOf(counter) };
}

/** Tries the rest of an adapter: an item's page and its counter, as far as it has them. */
async function tryArticle([url, ...spare]: string[], fetch: Fetcher): Promise<Part[]> {
  if (!url) return [];
  if (!hasPage(url)) {
    return counterHost(url) ? [await tryCounter(url, fetch)] : tryArticle(spare, fetch);
  }

  const page = await runTask({ id: 1, kind: 'article', url }, { fetch });
  const isNoArticle =
    page.outcome === 'failed' && ['not-article', 'gone'].includes(page.failure.cause);
  if (isNoArticle && spare.length > 0) return tryArticle(spare, fetch);

  const article = { part: 'article', ...findingOf(page) };
  const keys = page.outcome === 'done' ? page.counterKeys : undefined;
  return counterHost(url, keys) ? [article, await tryCounter(url, fetch, keys)] : [article];
}

async function checkSite(site: string, sources: StoredSource[], fetch: Fetcher): Promise<Check[]> {
  const checks: Part[] = [];
  const articles: string[] = [];
  for (const source of sources) {
    const { finding, listed } = await trySource(source, fetch);
    checks.push({ part: source.list ?? `own-${source.id}`, ...finding });
    if (source.list) articles.push(...listed);
  }
  checks.push(...(await tryArticle(articles.slice(0, ARTICLES_TRIED), fetch)));
  return checks.map((check) => ({ site, ...check }));
}

export interface CheckOptions {
  /** All of them, if left out. */
  sites?: string[];
  signal: AbortSignal;
  onProgress?: (done: number, all: number) => void;
}

/** Tries each source once, whether it is on or off, and stores nothing. */
export async function checkSources(
  { db, settings }: Context,
  { sites, signal, onProgress }: CheckOptions,
): Promise<CheckReport> {
  const sourcesOn = groupBy(await readSources(db), ({ site }) => site);
  const names = [...new Set(sites ?? sourcesOn.keys())];
  const unknown = names.find((name) => !sourcesOn.has(name));
  if (unknown !== undefined) throw new Problem(400, `No source is on ${JSON.stringify(unknown)}.`);

  const checkedAt = new Date().toISOString();
  const bySite = new Map<string, Check[]>();
  await fetchNow(settings, signal, (fetch) => {
    const waiting = names.values();
    const work = async (): Promise<void> => {
      for (const name of waiting) {
        bySite.set(name, await checkSite(name, sourcesOn.get(name) ?? [], fetch));
        onProgress?.(bySite.size, names.length);
      }
    };
    return Promise.all(Array.from({ length: SITES_AT_ONCE }, work));
  });
  return {
    version: manifest.version,
    checkedAt,
    checks: names.flatMap((name) => bySite.get(name) ?? []),
  };
}
