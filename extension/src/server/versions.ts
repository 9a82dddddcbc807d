import {
  availableUpdate,
  EXTENSION_HEADER,
  OLDEST_SERVER,
  OLDEST_SERVER_HEADER,
  SERVER_HEADER,
  type Update,
} from '@newsvane/shared/api/versions';
import browser from 'webextension-polyfill';

export interface Versions {
  extension: string;
  /** As of its latest reply. */
  server?: string;
  available?: Update;
}

export async function readVersions(): Promise<Versions> {
  const { version: extension } = browser.runtime.getManifest();
  const { serverVersion: server } = await browser.storage.local.get('serverVersion');
  if (typeof server !== 'string') return { extension };
  return { extension, server, available: availableUpdate(extension, server) };
}

/** Tells the server this extension's version and the oldest server it can use, and notes its own. */
export async function fetchWithVersions(url: string, options: RequestInit): Promise<Response> {
  const known = await readVersions();
  const headers = new Headers(options.headers);
  headers.set(EXTENSION_HEADER, known.extension);
  headers.set(OLDEST_SERVER_HEADER, OLDEST_SERVER);

  const response = await fetch(url, { ...options, headers });
  const serverVersion = response.headers.get(SERVER_HEADER);
  if (serverVersion && serverVersion !== known.server) {
    await browser.storage.local.set({ serverVersion });
  }
  return response;
}
