import { randomBytes } from 'node:crypto';

/** Too long to guess, so a fast digest is enough to store it. */
export function newSecret(): string {
  return randomBytes(24).toString('base64url');
}
