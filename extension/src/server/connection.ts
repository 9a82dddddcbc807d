import { createClient, type ApiClient } from '@newsvane/shared/api/client';
import { Problem } from '@newsvane/shared/api/problem';
import { update, type Update } from '@newsvane/shared/api/versions';
import { SECOND } from '@newsvane/shared/values/time';
import browser from 'webextension-polyfill';
import { ZodError } from 'zod';
import { isGranted } from '../permissions/grants';
import { patternOf } from '../permissions/host-pattern';
import type { Pairing } from '../settings';
import { fetchWithVersions, readVersions } from './versions';

/** Chrome stops a worker that has waited 30 seconds for a reply. */
const TIME_LIMIT = 20 * SECOND;

export type Trouble = 'unreachable' | 'ungranted' | 'revoked' | 'failing' | Update;

/** How the latest request to the server went. */
export type Connection = 'ok' | Trouble;

export async function readConnection(): Promise<Connection> {
  const { connection = 'ok' } = await browser.storage.local.get('connection');
  return connection as Connection;
}

export async function noteConnection(connection: Connection): Promise<void> {
  if (connection !== (await readConnection())) await browser.storage.local.set({ connection });
}

export async function troubleOf(error: unknown, serverUrl: string): Promise<Trouble> {
  if (error instanceof Problem) {
    return update.safeParse(error.code).data ?? (error.status === 401 ? 'revoked' : 'failing');
  }
  // A reply in an unknown form, between two versions that were thought to work together.
  if (error instanceof ZodError) return (await readVersions()).available ?? 'failing';
  const gotNoReply = error instanceof TypeError || error instanceof DOMException;
  if (!gotNoReply) return 'failing';
  return (await isGranted([patternOf(serverUrl)])) ? 'unreachable' : 'ungranted';
}

export function clientFor(serverUrl: string, token?: string): ApiClient {
  const api = createClient({ baseUrl: serverUrl, token, fetch: fetchWithVersions });
  return (endpoint, request) => api(endpoint, request, { signal: AbortSignal.timeout(TIME_LIMIT) });
}

/** A client of the paired server that notes how each request went. */
export function connect({ serverUrl, token }: Pairing): ApiClient {
  const api = clientFor(serverUrl, token);
  return async (endpoint, request) => {
    try {
      const reply = await api(endpoint, request);
      await noteConnection('ok');
      return reply;
    } catch (error) {
      await noteConnection(await troubleOf(error, serverUrl));
      throw error;
    }
  };
}
