import { t } from './messages';

const OWN_REASONS = [
  ['failure.private', /^(.+) is a private address\./],
  ['failure.timeout', /^(\S+) did not answer in time\./],
  ['failure.network', /^(\S+) could not be read: (.*)/],
] as const;

/** A failure is stored as a sentence. The server's own are translated, and a service's are quoted. */
export function describeFailure(failure: string): string {
  for (const [key, pattern] of OWN_REASONS) {
    const [, host, cause = ''] = pattern.exec(failure) ?? [];
    if (host) return t(key, { host, cause });
  }
  return failure;
}
