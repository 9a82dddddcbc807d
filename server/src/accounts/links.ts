import type { Queries } from '../db/pool';
import { issueCode } from './codes';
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
