import { randomBytes } from 'node:crypto';
import type { Role } from '@newsvane/shared/api/endpoint';
import { eq } from 'drizzle-orm';
import type { Request } from 'express';
import { digestOf } from '../db/digest';
import type { Queries } from '../db/pool';
import type { Caller } from '../http/route';
import { credentials } from './tables';

export async function createToken(db: Queries, role: Role, name: string): Promise<string> {
  const token = `nv_${randomBytes(24).toString('base64url')}`;
  await db
    .insert(credentials)
    .values({ secretDigest: digestOf(token), name, role, createdAt: new Date() });
  return token;
}

export async function authenticate(db: Queries, request: Request): Promise<Caller | undefined> {
  const token = /^Bearer +(\S+)$/i.exec(request.get('Authorization') ?? '')?.[1];
  if (!token) return undefined;
  const [caller] = await db
    .select({ credentialId: credentials.id, name: credentials.name, role: credentials.role })
    .from(credentials)
    .where(eq(credentials.secretDigest, digestOf(token)));
  return caller;
}
