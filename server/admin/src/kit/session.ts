import { getSession, type Session } from '@newsvane/shared/api/accounts';
import { createClient, type ApiClient } from '@newsvane/shared/api/client';
import { ROLES_WITH_ACCESS, type Access, type Role } from '@newsvane/shared/api/endpoint';
import { getPreferences } from '@newsvane/shared/api/preferences';
import { Problem } from '@newsvane/shared/api/problem';
import { timeZone } from '@newsvane/shared/ui/zone';
import { shallowRef, type ShallowRef } from 'vue';

/** Who is signed in. The shell leads to the sign-in page whenever this is emptied. */
export const session: ShallowRef<Session | undefined> = shallowRef();

export function can(access: Access): boolean {
  if (access === 'public') return true;
  const roles: readonly Role[] = ROLES_WITH_ACCESS[access];
  return session.value !== undefined && roles.includes(session.value.role);
}

function isSignedOut(error: unknown): boolean {
  return error instanceof Problem && error.status === 401;
}

const client = createClient({ baseUrl: '' });

/** The server's API, as the signed-in user. */
export const api: ApiClient = async (endpoint, request, options) => {
  try {
    return await client(endpoint, request, options);
  } catch (error) {
    if (endpoint.access !== 'public' && isSignedOut(error)) session.value = undefined;
    throw error;
  }
};

/** Takes up the cookie's session, if there is one, with the team's time zone. */
export async function resumeSession(): Promise<void> {
  try {
    const [resumed, preferences] = await Promise.all([
      api(getSession, {}),
      api(getPreferences, {}),
    ]);
    timeZone.value = preferences.timeZone;
    session.value = resumed;
  } catch (error) {
    if (!isSignedOut(error)) throw error;
  }
}
