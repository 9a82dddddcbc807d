import { describeIssues, Problem } from '@newsvane/shared/api/problem';
import {
  EXTENSION_HEADER,
  extensionVersions,
  OLDEST_EXTENSION,
  OLDEST_SERVER_HEADER,
  requiredUpdate,
  SERVER_HEADER,
  type ExtensionVersions,
} from '@newsvane/shared/api/versions';
import { eq } from 'drizzle-orm';
import type { Request } from 'express';
import manifest from '../../../package.json' with { type: 'json' };
import type { Queries } from '../db/pool';
import { credentials } from './tables';

/** A script that pairs as a browser names no version. */
export function extensionOf(request: Request): ExtensionVersions | undefined {
  const version = request.get(EXTENSION_HEADER);
  if (version === undefined) return undefined;
  const oldestServer = request.get(OLDEST_SERVER_HEADER);
  const { data, error } = extensionVersions.safeParse({ version, oldestServer });
  if (error) throw new Problem(400, `Bad version headers: ${describeIssues(error)}`);
  return data;
}

/** Call this before acting, so that the extension keeps what it sent until the update. */
export function refuseMismatch(extension: ExtensionVersions): void {
  const needed = requiredUpdate(extension, manifest.version);
  if (!needed) return;
  const details = {
    'update-extension': `Update the extension: this server needs ${OLDEST_EXTENSION} or later.`,
    'update-server': `Update the server: this extension needs ${extension.oldestServer} or later.`,
  };
  throw new Problem(409, details[needed], needed);
}

/** Exchanges versions with a paired browser. They are noted first, for the admin's list. */
export async function admitExtension(
  db: Queries,
  credentialId: number,
  request: Request,
): Promise<void> {
  const extension = extensionOf(request);
  if (!extension) return;
  request.res?.set(SERVER_HEADER, manifest.version);
  await db.update(credentials).set({ extension }).where(eq(credentials.id, credentialId));
  refuseMismatch(extension);
}
