import { Problem } from '@newsvane/shared/api/problem';
import {
  changePassword,
  inviteUser,
  updateUser,
  type Member,
  type UserChanges,
  type UserRole,
} from '@newsvane/shared/api/team';
import { and, eq, isNotNull, isNull } from 'drizzle-orm';
import { codeOf } from '../db/errors';
import type { Queries } from '../db/pool';
import { actionOf, recordChange, type Actor } from './audit';
import { hashPassword } from './passwords';
import { credentials, oneTimeCodes, users, type User } from './tables';
import { findUser } from './users';

// Each change here is recorded with it, so call them inside `transact`.

export function toMember({ id, name, role, passwordHash, disabledAt, createdAt }: User): Member {
  const standing = passwordHash === null ? 'invited' : 'active';
  const state = disabledAt ? 'disabled' : standing;
  return { id, name, role, state, createdAt: createdAt.toISOString() };
}

export async function listMembers(db: Queries): Promise<Member[]> {
  return (await db.select().from(users).orderBy(users.id)).map(toMember);
}

export async function existingUser(db: Queries, nameOrId: string | number): Promise<User> {
  const user = await findUser(db, nameOrId);
  if (!user) throw new Problem(404, `There is no user ${JSON.stringify(nameOrId)}.`);
  return user;
}

function explainTakenName(error: unknown): never {
  if (codeOf(error) !== 'ER_DUP_ENTRY') throw error;
  throw new Problem(409, 'There is already a user of that name.', 'name-taken');
}

/** The new user cannot sign in until they have a password. */
export async function addUser(
  tx: Queries,
  actor: Actor,
  { name, role }: { name: string; role: UserRole },
): Promise<User> {
  await tx.insert(users).values({ name, role, createdAt: new Date() }).catch(explainTakenName);
  await recordChange(tx, actor, actionOf(inviteUser), { name, role });
  return existingUser(tx, name);
}

/** Locks them, so that two admins cannot each remove the other. */
async function lockActiveAdmins(tx: Queries): Promise<number[]> {
  const rows = await tx
    .select({ id: users.id })
    .from(users)
    .where(and(eq(users.role, 'admin'), isNull(users.disabledAt), isNotNull(users.passwordHash)))
    .for('update');
  return rows.map(({ id }) => id);
}

async function revokeAll(tx: Queries, userId: number): Promise<void> {
  await tx.delete(credentials).where(eq(credentials.userId, userId));
  await tx.delete(oneTimeCodes).where(eq(oneTimeCodes.userId, userId));
}

export async function changeUser(
  tx: Queries,
  actor: Actor,
  id: number,
  changes: UserChanges,
): Promise<User> {
  const admins = await lockActiveAdmins(tx);
  const user = await existingUser(tx, id);
  const { name = user.name, role = user.role, disabled = user.disabledAt !== null } = changes;
  if (admins.length === 1 && admins[0] === id && (disabled || role !== 'admin')) {
    throw new Problem(409, 'Make someone else an admin first.', 'last-admin');
  }

  const after = { name, role, disabledAt: disabled ? (user.disabledAt ?? new Date()) : null };
  await tx.update(users).set(after).where(eq(users.id, id)).catch(explainTakenName);
  if (disabled) await revokeAll(tx, id);
  const before: Record<string, unknown> = { ...user, disabled: user.disabledAt !== null };
  const changed = Object.entries(changes).filter(([key, value]) => value !== before[key]);
  const details = { user: user.name, ...Object.fromEntries(changed) };
  await recordChange(tx, actor, actionOf(updateUser, { id }), details);
  return { ...user, ...after };
}

/** Also ends the user's sessions and links, which whoever knew the old password may hold. */
export async function setPassword(
  tx: Queries,
  actor: Actor,
  { id, name }: User,
  password: string,
): Promise<void> {
  const passwordHash = await hashPassword(password);
  await tx.update(users).set({ passwordHash }).where(eq(users.id, id));
  await tx
    .delete(credentials)
    .where(and(eq(credentials.userId, id), eq(credentials.kind, 'session')));
  await tx.delete(oneTimeCodes).where(eq(oneTimeCodes.userId, id));
  await recordChange(tx, actor, actionOf(changePassword), { user: name });
}

/** How an account is taken back, so the tokens and browsers that an intruder added end too. */
export async function resetPassword(
  tx: Queries,
  actor: Actor,
  user: User,
  password: string,
): Promise<void> {
  await setPassword(tx, actor, user, password);
  await revokeAll(tx, user.id);
}
