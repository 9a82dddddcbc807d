import type { Role } from '@newsvane/shared/api/endpoint';
import { and, eq, gt, isNull, or } from 'drizzle-orm';
import { digestOf } from '../db/digest';
import type { Queries } from '../db/pool';
import type { Caller } from '../http/route';
import { newSecret } from './secrets';
import { credentials } from './tables';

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

/** Asked on every request and never cached, so that revoking takes effect at once. */
export async function findCaller(db: Queries, secret: string): Promise<Caller | undefined> {
  const { id, name, role, userId, expiresAt } = credentials;
  const [caller] = await db
    .select({ credentialId: id, name, role, userId })
    .from(credentials)
    .where(
      and(
        eq(credentials.secretDigest, digestOf(secret)),
        or(isNull(expiresAt), gt(expiresAt, new Date())),
      ),
    );
  return caller;
}
