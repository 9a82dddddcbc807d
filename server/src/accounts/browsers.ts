import {
  createPairing,
  listBrowsers,
  pairBrowser,
  revokeBrowser,
  type PairedBrowser,
} from '@newsvane/shared/api/browsers';
import { Problem } from '@newsvane/shared/api/problem';
import { availableUpdate, requiredUpdate } from '@newsvane/shared/api/versions';
import { eq } from 'drizzle-orm';
import manifest from '../../../package.json' with { type: 'json' };
import type { Context } from '../context';
import { transact, type Queries } from '../db/pool';
import { route, type Route } from '../http/route';
import { actionOf, recordChange } from './audit';
import { issueCode, redeemCode } from './codes';
import { extensionOf, refuseMismatch } from './extension-versions';
import { credentials, type Credential } from './tables';
import { issueCredential, managedBy, revokeCredential } from './tokens';
import { findUser } from './users';

/** Call this only for a lease: the time of a capture would tie the article to its reader. */
export async function noteBrowserSeen(db: Queries, credentialId: number): Promise<void> {
  await db
    .update(credentials)
    .set({ lastSeenAt: new Date() })
    .where(eq(credentials.id, credentialId));
}

function toBrowser({ id, name, createdAt, lastSeenAt, extension }: Credential): PairedBrowser {
  return {
    id,
    name,
    pairedAt: createdAt.toISOString(),
    lastSeenAt: lastSeenAt?.toISOString() ?? null,
    ...(extension && {
      version: extension.version,
      requiredUpdate: requiredUpdate(extension, manifest.version),
      availableUpdate: availableUpdate(extension.version, manifest.version),
    }),
  };
}

export function browserRoutes({ db }: Context): Route[] {
  return [
    route(createPairing, async ({ caller }) => {
      const { code, expiresAt } = await issueCode(db, 'pairing', caller.userId);
      return { secret: code, expiresAt: expiresAt.toISOString() };
    }),

    route(pairBrowser, ({ body: { secret, name }, request }) => {
      const extension = extensionOf(request);
      if (extension) refuseMismatch(extension);
      return transact(db, async (tx) => {
        const issued = await redeemCode(tx, 'pairing', secret);
        if (!issued) {
          const detail = 'This pairing code was used or has expired. Make a new one in the admin.';
          throw new Problem(401, detail, 'bad-code');
        }
        const { userId } = issued;
        const user = userId ? await findUser(tx, userId) : undefined;
        await recordChange(tx, user ?? null, actionOf(pairBrowser), { name });
        const credential = { kind: 'browser', role: 'collector', name, userId, extension } as const;
        return { token: await issueCredential(tx, credential) };
      });
    }),

    route(listBrowsers, async ({ caller }) => {
      const rows = await db
        .select()
        .from(credentials)
        .where(managedBy(caller, 'browser'))
        .orderBy(credentials.id);
      return { browsers: rows.map(toBrowser) };
    }),

    route(revokeBrowser, ({ caller, params }) =>
      revokeCredential(db, caller, revokeBrowser, params.id, managedBy(caller, 'browser')),
    ),
  ];
}
