import { Problem } from '@newsvane/shared/api/problem';
import {
  changePassword,
  inviteUser,
  listUsers,
  renewPasswordLink,
  updateUser,
} from '@newsvane/shared/api/team';
import type { Request } from 'express';
import type { Context } from '../context';
import { transact } from '../db/pool';
import { route, type Route } from '../http/route';
import { actionOf, recordChange } from './audit';
import { createPasswordLink } from './links';
import { startSession } from './sessions';
import { addUser, changeUser, existingUser, listMembers, setPassword, toMember } from './team';
import { findByPassword } from './users';

export function teamRoutes({ db, settings }: Context): Route[] {
  const addressFor = ({ protocol, host }: Request): string =>
    settings.publicUrl ?? `${protocol}://${host}`;

  return [
    route(listUsers, async () => ({ users: await listMembers(db) })),

    route(inviteUser, ({ caller, body, request }) =>
      transact(db, async (tx) => {
        const user = await addUser(tx, caller, body);
        const link = await createPasswordLink(tx, addressFor(request), user);
        return { ...link, user: toMember(user) };
      }),
    ),

    route(updateUser, async ({ caller, params, body }) =>
      toMember(await transact(db, (tx) => changeUser(tx, caller, params.id, body))),
    ),

    route(renewPasswordLink, ({ caller, params, request }) =>
      transact(db, async (tx) => {
        const user = await existingUser(tx, params.id);
        if (user.disabledAt) throw new Problem(409, 'Enable this user first.');
        await recordChange(tx, caller, actionOf(renewPasswordLink, params), { user: user.name });
        return createPasswordLink(tx, addressFor(request), user);
      }),
    ),

    route(changePassword, async ({ caller, body, response }) => {
      if (caller.kind !== 'session') throw new Problem(403, 'Sign in to change your password.');
      const user = await findByPassword(db, caller.name, body.current);
      if (!user) throw new Problem(400, 'That is not your current password.', 'bad-password');
      await transact(db, (tx) => setPassword(tx, caller, user, body.password));
      await startSession(db, user, response);
    }),
  ];
}
