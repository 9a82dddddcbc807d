import {
  createPairing,
  listBrowsers,
  pairBrowser,
  revokeBrowser,
} from '@newsvane/shared/api/browsers';
import { Problem } from '@newsvane/shared/api/problem';
import { and, eq, type SQL } from 'drizzle-orm';
import type { Context } from '../context';
import { transact, type Queries } from '../db/pool';
import { route, type Caller, type Route } from '../http/route';
import { extensionFolders } from '../paths';
import { issueCode, redeemCode } from './codes';
import { credentials } from './tables';
import { issueCredential } from './tokens';

/** Call this only for a lease: the time of a capture would tie the article to its reader. */
export async function noteBrowserSeen(db: Queries, credentialId: number): Promise<void> {
  await db
    .update(credentials)
    .set({ lastSeenAt: new Date() })
    .where(eq(credentials.id, credentialId));
}

/** An admin manages every browser, and others the ones that they paired. */
function managedBy({ role, userId }: Caller): SQL | undefined {
  const isBrowser = eq(credentials.kind, 'browser');
  return role === 'admin' ? isBrowser : and(isBrowser, eq(credentials.userId, userId ?? 0));
}

export function browserRoutes({ db }: Context): Route[] {
  return [
    route(createPairing, async ({ caller }) => {
      const { code, expiresAt } = await issueCode(db, 'pairing', caller.userId);
      return { secret: code, expiresAt: expiresAt.toISOString(), extensionFolders };
    }),

    route(pairBrowser, ({ body: { secret, name } }) =>
      transact(db, async (tx) => {
        const issued = await redeemCode(tx, 'pairing', secret);
        if (!issued) {
          const detail = 'This pairing code was used or has expired. Make a new one in the admin.';
          throw new Problem(401, detail, 'bad-code');
        }
        const { userId } = issued;
        return {
          token: await issueCredential(tx, { kind: 'browser', role: 'collector', name, userId }),
        };
      }),
    ),

    route(listBrowsers, async ({ caller }) => {
      const rows = await db
        .select()
        .from(credentials)
        .where(managedBy(caller))
        .orderBy(credentials.id);
      const browsers = rows.map(({ id, name, createdAt, lastSeenAt }) => ({
        id,
        name,
        pairedAt: createdAt.toISOString(),
        lastSeenAt: lastSeenAt?.toISOString() ?? null,
      }));
      return { browsers };
    }),

    route(revokeBrowser, async ({ caller, params }) => {
      const [{ affectedRows }] = await db
        .delete(credentials)
        .where(and(managedBy(caller), eq(credentials.id, params.id)));
      if (affectedRows === 0) throw new Problem(404, `There is no browser ${params.id}.`);
    }),
  ];
}
