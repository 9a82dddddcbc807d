import { hash } from 'node:crypto';

/** A short key for texts of any length. */
export function digestOf(...parts: string[]): Buffer {
  return hash('sha256', JSON.stringify(parts), 'buffer').subarray(0, 16);
}
