import * as z from 'zod';
import { endpoint } from './endpoint';
import { idParams, instant, rowId, text, webAddress } from './fields';

export interface Pairing {
  serverUrl: string;
  secret: string;
}

/** One text to paste. It holds the server's address too, so nothing else needs typing. */
export function formatPairingCode({ serverUrl, secret }: Pairing): string {
  return `${serverUrl}/#pair=${secret}`;
}

export function parsePairingCode(code: string): Pairing | undefined {
  const [, serverUrl, secret] = /^(\S+?)\/?#pair=([\w-]+)$/.exec(code.trim()) ?? [];
  if (!serverUrl || !secret || !webAddress.safeParse(serverUrl).success) return undefined;
  return { serverUrl, secret };
}

export const createPairing = endpoint({
  method: 'POST',
  path: '/api/v1/pairings',
  summary: 'Make a single-use secret that pairs one browser.',
  access: 'edit',
  reply: z.object({
    secret: z.string(),
    expiresAt: instant,
    /** Where the built extensions are on the server's machine. */
    extensionFolders: z.object({ chrome: z.string(), firefox: z.string() }),
  }),
});

export const pairBrowser = endpoint({
  method: 'POST',
  path: '/api/v1/browsers',
  summary: "Exchange a pairing secret for a collector's token.",
  access: 'public',
  body: z.object({ secret: text(200), name: text(100).min(1) }),
  reply: z.object({ token: z.string() }),
});

export const pairedBrowser = z.object({
  id: rowId,
  name: z.string(),
  pairedAt: instant,
  /** When it last asked for tasks. Captures leave no trace here. */
  lastSeenAt: instant.nullable(),
});
export type PairedBrowser = z.infer<typeof pairedBrowser>;

export const listBrowsers = endpoint({
  method: 'GET',
  path: '/api/v1/browsers',
  summary: 'The paired browsers.',
  access: 'edit',
  reply: z.object({ browsers: z.array(pairedBrowser) }),
});

export const revokeBrowser = endpoint({
  method: 'DELETE',
  path: '/api/v1/browsers/:id',
  summary: 'Unpair a browser. Its token stops working at once.',
  access: 'edit',
  params: idParams,
});
