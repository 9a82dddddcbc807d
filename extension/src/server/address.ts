import ipaddr from 'ipaddr.js';

const PRIVATE_RANGES = ['loopback', 'private', 'uniqueLocal', 'linkLocal', 'carrierGradeNat'];
const LOCAL_NAME = /^[^.]+$|\.(?:localhost|local|lan|internal|home\.arpa)$/;

function isPrivateHost(hostname: string): boolean {
  const address = hostname.replace(/^\[|\]$/g, '');
  if (!ipaddr.isValid(address)) return LOCAL_NAME.test(hostname);
  return PRIVATE_RANGES.includes(ipaddr.process(address).range());
}

/** Plain HTTP across the internet would show the token, and what the user reads, to anyone. */
export function isSafeServerAddress(serverUrl: string): boolean {
  const { protocol, hostname } = new URL(serverUrl);
  return protocol === 'https:' || isPrivateHost(hostname);
}
