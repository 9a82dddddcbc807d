import * as z from 'zod';
import { endpoint } from './endpoint';
import { idParams, instant, rowId, text, webAddress } from './fields';
import { update } from './versions';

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
  reply: z.object({ secret: z.string(), expiresAt: instant }),
});

const bundledExtension = z.object({
  version: z.string(),
  folders: z.object({ chrome: z.string(), firefox: z.string() }),
  /** Where to put the copy that Mozilla signed, for the server to offer. */
  signedCopy: z.object({ file: z.string(), exists: z.boolean() }),
});
export type BundledExtension = z.infer<typeof bundledExtension>;

export const describeExtension = endpoint({
  method: 'GET',
  path: '/api/v1/extension',
  summary: "The extension that came with this server, and where it is on the server's machine.",
  access: 'edit',
  reply: bundledExtension,
});

export const downloadExtension = endpoint({
  method: 'GET',
  path: '/api/v1/extension/:build',
  summary: 'The extension for Chrome and Edge, for Firefox, or as Mozilla signed it.',
  access: 'edit',
  params: z.object({ build: z.enum(['chrome', 'firefox', 'signed']) }),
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
  /** Its extension's. */
  version: z.string().optional(),
  /** Until this is done, the server refuses it. */
  requiredUpdate: update.optional(),
  availableUpdate: update.optional(),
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
