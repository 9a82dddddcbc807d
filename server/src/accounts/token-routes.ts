import { Problem } from '@newsvane/shared/api/problem';
import { isWithin } from '@newsvane/shared/api/roles';
import { grantToken, listTokens, revokeToken, type ApiToken } from '@newsvane/shared/api/team';
import { DAY } from '@newsvane/shared/values/time';
import { eq, type SQL } from 'drizzle-orm';
import type { Context } from '../context';
import { transact } from '../db/pool';
import { route, type Caller, type Route } from '../http/route';
import { actionOf, recordChange } from './audit';
import { credentials } from './tables';
import {
  findHeld,
  issueCredential,
  managedBy,
  revokeCredential,
  roleOf,
  type Held,
} from './tokens';

function describe(held: Held): ApiToken {
  const { id, name, createdAt, expiresAt } = held.credential;
  return {
    id,
    name,
    role: roleOf(held) ?? null,
    userName: held.user?.name ?? null,
    createdAt: createdAt.toISOString(),
    expiresAt: expiresAt?.toISOString() ?? null,
  };
}

/** A leaked token could otherwise make others that outlive it, or revoke stronger ones. */
function managesTokens({ kind, role }: Caller): boolean {
  return kind === 'session' || role === 'admin';
}

function tokensOf(caller: Caller): SQL | undefined {
  return managesTokens(caller)
    ? managedBy(caller, 'token')
    : eq(credentials.id, caller.credentialId);
}

export function tokenRoutes({ db }: Context): Route[] {
  return [
    route(listTokens, async ({ caller }) => ({
      tokens: (await findHeld(db, tokensOf(caller))).map(describe),
    })),

    route(grantToken, ({ caller, body: { name, role, days } }) => {
      if (!managesTokens(caller)) throw new Problem(403, 'Sign in to make a token.');
      if (!isWithin(role, caller.role)) {
        throw new Problem(403, `The role ${caller.role} cannot grant the role ${role}.`);
      }
      const { userId } = caller;
      const expiresAt = days ? new Date(Date.now() + days * DAY) : null;
      return transact(db, async (tx) => {
        await recordChange(tx, caller, actionOf(grantToken), { name, role });
        return {
          token: await issueCredential(tx, { kind: 'token', name, role, userId, expiresAt }),
        };
      });
    }),

    route(revokeToken, ({ caller, params }) =>
      revokeCredential(db, caller, revokeToken, params.id, tokensOf(caller)),
    ),
  ];
}
