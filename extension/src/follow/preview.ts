import type { SourcePreview } from '@newsvane/shared/api/own-sources';
import type { PageRules } from '@newsvane/shared/api/tasks';
import { previewOf } from '@newsvane/shared/collect/own/preview';
import { SECOND } from '@newsvane/shared/values/time';
import { createFetcher } from '../collector/fetcher';
import { isOnHosts } from '../permissions/policy';

export type Preview = SourcePreview & { rules: PageRules };

/** Reads the source in this browser, from its own host only. Nothing goes to the server. */
export async function previewHere(url: string, rules: PageRules): Promise<Preview> {
  const { selectors, inTab } = rules;
  const hosts = [new URL(url).host];
  const fetch = createFetcher({ delayMs: SECOND / 2, allows: (one) => isOnHosts(one.url, hosts) });
  const source = { url, selectors, discover: true };
  return { ...(await previewOf(source, (request) => fetch({ ...request, inTab }))), rules };
}
