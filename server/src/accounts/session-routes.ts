import {
  createFirstAdmin,
  getSession,
  signIn,
  signOut,
  type Session,
} from '@newsvane/shared/api/accounts';
import { Problem } from '@newsvane/shared/api/problem';
import type { Context } from '../context';
import { transact, type Queries } from '../db/pool';
import { route, type Route } from '../http/route';
import { actionOf, recordChange } from './audit';
import { redeemCode, withdrawCodes } from './codes';
import { endSession, startSession } from './sessions';
import type { User } from './tables';
import { resetPassword } from './team';
import { createUser, findByPassword, findUser, hasAdmin } from './users';

function spentLink(): Problem {
  const detail = 'This link was used or has expired. Ask for a new one.';
  return new Problem(401, detail, 'bad-code');
}

async function userOfCode(tx: Queries, code: string, password?: string): Promise<User> {
  const userId = (await redeemCode(tx, password ? 'password' : 'sign-in', code))?.userId;
  const user = userId ? await findUser(tx, userId) : undefined;
  if (!user || user.disabledAt) throw spentLink();
  if (password) await resetPassword(tx, user, user, password);
  return user;
}

async function userOfPassword(db: Queries, name: string, password: string): Promise<User> {
  const user = await findByPassword(db, name, password);
  if (user) return user;
  if (await hasAdmin(db)) throw new Problem(401, 'Wrong name or password.', 'bad-password');
  throw new Problem(401, 'Open the setup link that the server printed at its start.', 'no-admin');
}

export function sessionRoutes({ db, settings }: Context): Route[] {
  const toSession = ({ name, role }: Omit<Session, 'demo'>): Session => ({
    name,
    role,
    demo: settings.demo,
  });

  return [
    route(createFirstAdmin, async ({ body, response }) => {
      const admin = await transact(db, async (tx) => {
        if (!(await redeemCode(tx, 'setup', body.code)) || (await hasAdmin(tx))) throw spentLink();
        // Each start printed a link of its own.
        await withdrawCodes(tx, 'setup');
        await recordChange(tx, { name: body.name }, actionOf(createFirstAdmin));
        return createUser(tx, { ...body, role: 'admin' });
      });
      await startSession(db, admin, response);
      return toSession(admin);
    }),

    route(signIn, async ({ body, response }) => {
      const user =
        'code' in body
          ? await transact(db, (tx) => userOfCode(tx, body.code, body.password))
          : await userOfPassword(db, body.name, body.password);
      await startSession(db, user, response);
      return toSession(user);
    }),

    route(getSession, ({ caller }) => toSession(caller)),

    route(signOut, ({ caller, response }) => endSession(db, caller.credentialId, response)),
  ];
}
