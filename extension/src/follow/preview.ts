import type { PageRules, SentTaskResult } from '@newsvane/shared/api/tasks';
import { runTask } from '@newsvane/shared/collect/run-task';
import { SECOND } from '@newsvane/shared/values/time';
import { createFetcher } from '../collector/fetcher';
import { isOnHosts } from '../permissions/policy';

export interface Preview {
  rules: PageRules;
  list: SentTaskResult;
  /** The first article that it lists. */
  sample?: SentTaskResult;
}

/** No server has numbered these tasks. */
const id = 1;

/** Runs the tasks that the source would get, in this browser. Nothing goes to the server. */
export async function previewSource(url: string, rules: PageRules): Promise<Preview> {
  const hosts = [new URL(url).host];
  const fetch = createFetcher({ delayMs: SECOND / 2, allows: (one) => isOnHosts(one.url, hosts) });
  const list = await runTask({ id, kind: 'own-source', url, discover: true, ...rules }, { fetch });
  const listed = list.outcome === 'done' ? list.listed : undefined;
  const first = listed?.find((article) => isOnHosts(article.url, hosts));
  const sample =
    first && (await runTask({ id, kind: 'article', url: first.url, ...rules }, { fetch }));
  return { rules, list, sample };
}
