import { fetchHosts } from '@newsvane/shared/sites/addresses';
import { SITES } from '@newsvane/shared/sites/registry';
import { generate } from 'selfsigned';

/** Hosts that the proxy answers for: the adapters' own, their mail and logins, and example names. */
export const HOSTS = [
  ...SITES.flatMap(fetchHosts),
  ...['163.com', 'ifeng.com', 'sina.com.cn', 'sohu.com', 'weibo.com'].map((name) => `*.${name}`),
  ...['example.com', 'example.org', 'example.net'].flatMap((name) => [name, `*.${name}`]),
];

export function isStandIn(host: string): boolean {
  return HOSTS.includes(host) || HOSTS.includes(host.replace(/^[^.]+/, '*'));
}

/** A new self-signed certificate for `HOSTS`. */
export async function makeCertificate(): Promise<{ key: string; cert: string }> {
  const DNS_NAME = 2;
  const altNames = HOSTS.map((value) => ({ type: DNS_NAME, value }) as const);
  const pems = await generate([{ name: 'commonName', value: 'Newsvane stand-in portals' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    extensions: [{ name: 'subjectAltName', altNames }],
  });
  return { key: pems.private, cert: pems.cert };
}
