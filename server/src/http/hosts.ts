import { isIP } from 'node:net';
import { hostname } from 'node:os';
import { Problem } from '@newsvane/shared/api/problem';
import type { RequestHandler } from 'express';
import type { Settings } from '../settings';

function nameIn(host: string): string {
  return URL.parse(`http://${host}`)?.hostname.replace(/^\[|\]$|\.$/g, '') ?? '';
}

/**
 * Stops DNS rebinding, where a page has its own name resolve to this server and so becomes its
 * origin. The browser still sends that name. An IP address cannot be rebound.
 */
export function refuseUnknownHosts({ host, publicUrl }: Settings): RequestHandler {
  const hosts = ['localhost', host, hostname(), `${hostname()}.local`];
  const known = new Set([...hosts, ...(publicUrl ? [new URL(publicUrl).host] : [])].map(nameIn));
  const isKnown = (name: string): boolean => isIP(name) !== 0 || (name !== '' && known.has(name));

  return (request, _response, next) => {
    // The second is a trusted proxy's X-Forwarded-Host. A health check may send neither.
    const named = [request.headers.host, request.host].filter((each) => each !== undefined);
    if (named.map(nameIn).every(isKnown)) return next();
    const detail = 'The server is not known by this name. Set NEWSVANE_PUBLIC_URL to its address.';
    throw new Problem(403, detail, 'unknown-host');
  };
}
