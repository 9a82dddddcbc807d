import { SECOND } from '@newsvane/shared/values/time';
import { AddressGuard } from '../crawl/web/private-addresses';
import type { Settings } from '../settings';
import type { Outlet } from './service';

export const ATTEMPT_MS = 20 * SECOND;
const LONGEST_REPLY = 64_000;

/** Lends the ways out for one attempt, which ends with its time limit or with `stopping`. */
export async function withOutlet(
  settings: Settings,
  stopping: AbortSignal,
  attempt: (outlet: Outlet) => Promise<void>,
): Promise<void> {
  // The HTTP client takes a while to load, which a start need not wait for.
  const { WebClient } = await import('../crawl/web/client');
  // The crawler's proxies may be a stranger's, and a channel's address is its credential.
  const client = new WebClient({ ...settings, proxies: [] });
  const ending = new AbortController();
  const end = (): void => ending.abort();
  const timer = setTimeout(end, ATTEMPT_MS);
  stopping.addEventListener('abort', end);
  try {
    const { signal } = ending;
    await attempt({
      request: (request) => client.send(request, { signal, cutAt: LONGEST_REPLY }),
      guard: new AddressGuard(settings.allowPrivate),
      signal,
    });
  } finally {
    clearTimeout(timer);
    stopping.removeEventListener('abort', end);
    await client.close();
  }
}
