import type { PairedBrowser } from '@newsvane/shared/api/browsers';
import { MINUTE } from '@newsvane/shared/values/time';

/** A running browser asks for tasks far more often than this. */
const SILENCE_OF_A_CLOSED_BROWSER = 5 * MINUTE;

export function isOnline({ lastSeenAt, pairedAt }: PairedBrowser): boolean {
  return Date.now() - Date.parse(lastSeenAt ?? pairedAt) < SILENCE_OF_A_CLOSED_BROWSER;
}
