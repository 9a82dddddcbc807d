import type { Endpoint, Role } from '@newsvane/shared/api/endpoint';
import { Problem } from '@newsvane/shared/api/problem';
import { weakerOf } from '@newsvane/shared/api/roles';
import { and, eq, gt, isNull, or, type SQL } from 'drizzle-orm';
import { digestOf } from '../db/digest';
import { transact, type Queries } from '../db/pool';
import type { Caller } from '../http/route';
import { actionOf, recordChange } from './audit';
import { newSecret } from './secrets';
import { credentials, users, type Credential, type User } from './tables';

type NewCredential = Omit<typeof credentials.$inferInsert, 'id' | 'secretDigest' | 'createdAt'>;

/** Returns the secret, which cannot be read back later. */
export async function issueCredential(db: Queries, credential: NewCredential): Promise<string> {
  const secret = `nv_${newSecret()}`;
  await db
    .insert(credentials)
    .values({ ...credential, secretDigest: digestOf(secret), createdAt: new Date() });
  return secret;
}

export function createToken(db: Queries, role: Role, name: string): Promise<string> {
  return issueCredential(db, { kind: 'token', role, name });
}

export interface Held {
  credential: Credential;
  user: Pick<User, 'name' | 'role' | 'disabledAt'> | null;
}

/** The credentials that match and have not expired, each with its user. */
export function findHeld(db: Queries, which: SQL | undefined): Promise<Held[]> {
  const { name, role, disabledAt } = users;
  const isCurrent = or(isNull(credentials.expiresAt), gt(credentials.expiresAt, new Date()));
  return db
    .select({ credential: credentials, user: { name, role, disabledAt } })
    .from(credentials)
    .leftJoin(users, eq(users.id, credentials.userId))
    .where(and(which, isCurrent))
    .orderBy(credentials.id);
}

/** Worked out at each use, so that nothing stays stronger than a user who has been demoted. */
export function roleOf({ credential, user }: Held): Role | undefined {
  if (credential.userId === null) return credential.role;
  if (!user || user.disabledAt) return undefined;
  return credential.kind === 'session' ? user.role : weakerOf(credential.role, user.role);
}

/** Asked on every request and never cached, so that revoking takes effect at once. */
export async function findCaller(db: Queries, secret: string): Promise<Caller | undefined> {
  const [held] = await findHeld(db, eq(credentials.secretDigest, digestOf(secret)));
  const role = held && roleOf(held);
  if (!role) return undefined;
  const { id: credentialId, kind, userId, name } = held.credential;
  const isPerson = kind === 'session';
  return { credentialId, kind, userId, role, name: isPerson ? (held.user?.name ?? name) : name };
}

/** An admin manages all credentials of a kind, and others their own. */
export function managedBy({ role, userId }: Caller, kind: Credential['kind']): SQL | undefined {
  const isOfKind = eq(credentials.kind, kind);
  return role === 'admin' ? isOfKind : and(isOfKind, eq(credentials.userId, userId ?? 0));
}

/** Revokes one of the credentials that `among` matches. */
export function revokeCredential(
  db: Queries,
  caller: Caller,
  endpoint: Endpoint,
  id: number,
  among: SQL | undefined,
): Promise<void> {
  return transact(db, async (tx) => {
    const [held] = await findHeld(tx, and(among, eq(credentials.id, id)));
    if (!held) throw new Problem(404, `There is nothing of yours to revoke with the id ${id}.`);
    await recordChange(tx, caller, actionOf(endpoint, { id }), { name: held.credential.name });
    await tx.delete(credentials).where(eq(credentials.id, id));
  });
}
