import type { Role } from '@newsvane/shared/api/endpoint';
import { isNull } from 'drizzle-orm';
import { credentials, users } from '../accounts/tables';
import type { Queries } from '../db/pool';
import type { Caller } from '../http/route';

/** Who a watch or a channel belongs to. A token made on the command line has no user. */
export type Owner = `user:${number}` | `token:${number}`;

export function ownerOf({ userId, credentialId }: Caller): Owner {
  return userId === null ? `token:${credentialId}` : `user:${userId}`;
}

/** Those who still have access, with their roles. Nothing is sent for anyone else. */
export async function currentOwners(db: Queries): Promise<Map<Owner, Role>> {
  const people = await db
    .select({ id: users.id, role: users.role })
    .from(users)
    .where(isNull(users.disabledAt));
  const tokens = await db
    .select({ id: credentials.id, role: credentials.role })
    .from(credentials)
    .where(isNull(credentials.userId));
  return new Map([
    ...people.map(({ id, role }): [Owner, Role] => [`user:${id}`, role]),
    ...tokens.map(({ id, role }): [Owner, Role] => [`token:${id}`, role]),
  ]);
}
