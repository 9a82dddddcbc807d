import { ROLES_WITH_ACCESS, type Role } from '@newsvane/shared/api/endpoint';
import { and, inArray, isNull } from 'drizzle-orm';
import { credentials, users } from '../accounts/tables';
import { findHeld } from '../accounts/tokens';
import type { Queries } from '../db/pool';
import type { Caller } from '../http/route';

/** Who a watch or a channel belongs to. A token made on the command line has no user. */
export type Owner = `user:${number}` | `token:${number}`;

export function ownerOf({ userId, credentialId }: Caller): Owner {
  return userId === null ? `token:${credentialId}` : `user:${userId}`;
}

/** Those who may still edit, with their roles. Nothing is sent for anyone who could not stop it. */
export async function currentOwners(db: Queries): Promise<Map<Owner, Role>> {
  const { edit } = ROLES_WITH_ACCESS;
  const people = await db
    .select({ id: users.id, role: users.role })
    .from(users)
    .where(and(isNull(users.disabledAt), inArray(users.role, edit)));
  const tokens = await findHeld(
    db,
    and(isNull(credentials.userId), inArray(credentials.role, edit)),
  );
  return new Map([
    ...people.map(({ id, role }): [Owner, Role] => [`user:${id}`, role]),
    ...tokens.map(({ credential: { id, role } }): [Owner, Role] => [`token:${id}`, role]),
  ]);
}
