import { setMaxListeners } from 'node:events';
import type { Settings } from '../../settings';
import { WebClient } from './client';
import { RobotsCache } from './robots';

/** What all of one process's requests share. */
export interface Web {
  client: WebClient;
  robots: RobotsCache;
}

export async function withWeb<T>(
  settings: Settings,
  signal: AbortSignal,
  work: (web: Web) => Promise<T>,
): Promise<T> {
  // Every request under way listens to it.
  setMaxListeners(0, signal);
  const client = new WebClient(settings);
  try {
    return await work({ client, robots: new RobotsCache() });
  } finally {
    await client.close();
  }
}
