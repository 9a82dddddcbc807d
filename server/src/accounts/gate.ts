import { Problem } from '@newsvane/shared/api/problem';
import type { Request } from 'express';
import type { Context } from '../context';
import type { Gate } from '../http/api';
import type { Caller } from '../http/route';
import { admitExtension } from './extension-versions';
import { limitGuesses } from './guesses';
import { sessionSecretOf } from './sessions';
import { findCaller } from './tokens';

/** SameSite does not tell one port or subdomain from another, so the origin is checked as well. */
function isFromAnotherOrigin(request: Request, publicUrl: string | undefined): boolean {
  const fetchSite = request.get('Sec-Fetch-Site');
  if (fetchSite) return fetchSite !== 'same-origin' && fetchSite !== 'none';
  // Browsers send the header above only to HTTPS and loopback servers.
  const origin = request.get('Origin');
  return origin !== undefined && origin !== publicUrl && URL.parse(origin)?.host !== request.host;
}

/** The caller that a bearer token or, without one, the session cookie stands for. */
async function authenticate(
  { db, settings }: Context,
  request: Request,
): Promise<Caller | undefined> {
  const authorization = request.get('Authorization');
  const token = /^Bearer +(\S+)$/i.exec(authorization ?? '')?.[1];
  if (token) {
    const caller = await findCaller(db, token);
    if (caller?.kind === 'browser') await admitExtension(db, caller.credentialId, request);
    return caller;
  }

  const secret = sessionSecretOf(request);
  if (!secret) return undefined;
  if (isFromAnotherOrigin(request, settings.publicUrl)) {
    throw new Problem(403, "A session works only from the admin's own pages.", 'cross-origin');
  }
  return findCaller(db, secret);
}

export function gateOf(context: Context): Gate {
  return {
    authenticate: (request) => authenticate(context, request),
    limitGuesses: (endpoint) => limitGuesses(context, endpoint),
  };
}
