import {
  createPairing,
  listBrowsers,
  pairBrowser,
  revokeBrowser,
} from '@newsvane/shared/api/browsers';
import { Problem } from '@newsvane/shared/api/problem';
import { eq } from 'drizzle-orm';
import type { Context } from '../context';
import { transact, type Queries } from '../db/pool';
import { route, type Route } from '../http/route';
import { extensionFolders } from '../paths';
import { actionOf, recordChange } from './audit';
import { issueCode, redeemCode } from './codes';
import { credentials } from './tables';
import { issueCredential, managedBy, revokeCredential } from './tokens';
import { findUser } from './users';

/** Call this only for a lease: the time of a capture would tie the article to its reader. */
export async function noteBrowserSeen(db: Queries, credentialId: number): Promise<void> {
  await db
    .update(credentials)
    .set({ lastSeenAt: new Date() })
    .where(eq(credentials.id, credentialId));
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
        const user = userId ? await findUser(tx, userId) : undefined;
        await recordChange(tx, user ?? null, actionOf(pairBrowser), { name });
        return {
          token: await issueCredential(tx, { kind: 'browser', role: 'collector', name, userId }),
        };
      }),
    ),

    route(listBrowsers, async ({ caller }) => {
      const rows = await db
        .select()
        .from(credentials)
        .where(managedBy(caller, 'browser'))
        .orderBy(credentials.id);
      const browsers = rows.map(({ id, name, createdAt, lastSeenAt }) => ({
        id,
        name,
        pairedAt: createdAt.toISOString(),
        lastSeenAt: lastSeenAt?.toISOString() ?? null,
      }));
      return { browsers };
    }),

    route(revokeBrowser, ({ caller, params }) =>
      revokeCredential(db, caller, revokeBrowser, params.id, managedBy(caller, 'browser')),
    ),
  ];
}
