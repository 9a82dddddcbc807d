import { fetchReply } from '@newsvane/shared/collect/ask';
import type { ParsedReply } from '@newsvane/shared/collect/reply';
import type { WebResponse } from '../web/client';

/** Decodes a response that has been fetched already, or throws its failure, as any collector would. */
export function replay(response: WebResponse): Promise<ParsedReply> {
  const collector = { fetch: () => Promise.resolve(response), now: () => response.fetchedAt };
  return fetchReply({ url: response.url }, collector);
}
