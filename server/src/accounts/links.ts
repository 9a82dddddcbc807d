import type { PasswordLink } from '@newsvane/shared/api/team';
import type { Queries } from '../db/pool';
import { issueCode, withdrawCodes } from './codes';
import type { User } from './tables';
import { findUser, hasAdmin } from './users';

// A code goes in the fragment, which browsers send to no server and no proxy's log.

/** The one-time link that creates the first admin, while there is none. */
export async function createSetupLink(db: Queries, serverUrl: string): Promise<string | undefined> {
  if (await hasAdmin(db)) return undefined;
  const { code } = await issueCode(db, 'setup', null);
  return `${serverUrl}/setup#code=${code}`;
}

/** A one-time link that signs a user in. */
export async function createSignInLink(
  db: Queries,
  serverUrl: string,
  userName: string,
): Promise<string> {
  const user = await findUser(db, userName);
  if (!user) throw new Error(`There is no user named ${userName}.`);
  const { code } = await issueCode(db, 'sign-in', user.id);
  return `${serverUrl}/sign-in#code=${code}`;
}

/** The link with which a user chooses a password, in place of any earlier one. */
export async function createPasswordLink(
  db: Queries,
  serverUrl: string,
  { id, name }: User,
): Promise<PasswordLink> {
  await withdrawCodes(db, 'password', id);
  const { code, expiresAt } = await issueCode(db, 'password', id);
  const fragment = new URLSearchParams({ code, name }).toString();
  return { link: `${serverUrl}/join#${fragment}`, expiresAt: expiresAt.toISOString() };
}
