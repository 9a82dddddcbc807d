import type { SiteRequest, SiteResponse } from '@newsvane/shared/collect/fetcher';
import { SECOND } from '@newsvane/shared/values/time';
import type * as z from 'zod';
import { FOR_GOOD, Refusal, type RefusalTerms } from './service';

export function jsonPost(
  url: string | URL,
  payload: unknown,
  headers: Record<string, string> = {},
): SiteRequest & { body: string } {
  return {
    url: String(url),
    method: 'POST',
    headers: { 'content-type': 'application/json; charset=utf-8', ...headers },
    body: JSON.stringify(payload),
  };
}

export function jsonBytes(payload: unknown): number {
  return Buffer.byteLength(JSON.stringify(payload));
}

export function hostOf(address: string): string {
  return new URL(address).host;
}

/** A path under a server's address, which may have a path of its own. */
export function under(server: string, path: string): string {
  return `${server.replace(/\/+$/, '')}/${path}`;
}

export function termsOfStatus({ status, headers }: SiteResponse): RefusalTerms {
  const mayPass = status < 300 || status >= 500 || status === 408 || status === 429;
  return mayPass ? { restMs: (Number(headers.get('retry-after')) || 0) * SECOND } : FOR_GOOD;
}

/** The service's own verdict. A reply that has none is a failure, whatever its status. */
export function verdictIn<Verdict>(response: SiteResponse, schema: z.ZodType<Verdict>): Verdict {
  try {
    return schema.parse(JSON.parse(new TextDecoder().decode(response.bytes)));
  } catch {
    const reason = `HTTP ${response.status}, and not the reply that this service gives.`;
    throw new Refusal(reason, termsOfStatus(response));
  }
}
