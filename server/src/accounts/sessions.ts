import { DAY } from '@newsvane/shared/values/time';
import { parse as parseCookies } from 'cookie';
import { and, eq, lt } from 'drizzle-orm';
import type { Request, Response } from 'express';
import type { Queries } from '../db/pool';
import { credentials, type User } from './tables';
import { issueCredential } from './tokens';

const SESSION_LIFETIME = 30 * DAY;

/** Cookies ignore ports, so the name keeps two servers on one machine from signing each other out. */
function cookieName(request: Request): string {
  const port = /:(\d+)$/.exec(request.host)?.[1];
  return port ? `newsvane_session_${port}` : 'newsvane_session';
}

export function sessionSecretOf(request: Request): string | undefined {
  return parseCookies(request.get('Cookie') ?? '')[cookieName(request)];
}

export async function startSession(db: Queries, user: User, response: Response): Promise<void> {
  const expiresAt = new Date(Date.now() + SESSION_LIFETIME);
  const { name, role, id: userId } = user;
  await db.delete(credentials).where(lt(credentials.expiresAt, new Date()));
  const secret = await issueCredential(db, { kind: 'session', name, role, userId, expiresAt });
  response.cookie(cookieName(response.req), secret, {
    expires: expiresAt,
    httpOnly: true,
    sameSite: 'strict',
    // The origin tells of TLS even where the proxy does not.
    secure: response.req.secure || response.req.get('Origin')?.startsWith('https:'),
  });
}

export async function endSession(
  db: Queries,
  credentialId: number,
  response: Response,
): Promise<void> {
  await db
    .delete(credentials)
    .where(and(eq(credentials.id, credentialId), eq(credentials.kind, 'session')));
  response.clearCookie(cookieName(response.req));
}
