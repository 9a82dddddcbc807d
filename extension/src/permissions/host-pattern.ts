/** Exactly this host, on any port: a wildcard for `163.com` would take in its mail. */
export function hostPattern(hostname: string): string {
  return `*://${hostname}/*`;
}

export function patternOf(address: string): string {
  return hostPattern(new URL(address).hostname);
}
