import type { ListSurvey } from '../api/tasks';
import { DAY, HOUR } from '../values/time';
import { fitTime } from './fit';

/** A list whose newest item is older than this has probably been abandoned by its site. */
export const STALE_AFTER = 2 * DAY;

interface Item {
  url: string;
  publishedAt?: Date;
  heat?: number;
}

/** FNV-1a, which is enough to tell whether a list changed. */
function hash(text: string): string {
  let value = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) value = Math.imul(value ^ byte, 0x01000193);
  return (value >>> 0).toString(16);
}

export function surveyOf(items: Item[], now: Date): ListSurvey {
  // One misdated item must not make an abandoned list look fresh.
  const times = items
    .flatMap(({ publishedAt }) => publishedAt?.getTime() ?? [])
    .filter((time) => time <= now.getTime() + 12 * HOUR);
  return {
    itemCount: items.length,
    newestItemAt: times.length > 0 ? fitTime(new Date(Math.max(...times))) : undefined,
    fingerprint: hash(items.map(({ url, heat }) => `${url} ${heat}`).join()),
  };
}

export function isStale({ newestItemAt }: ListSurvey, now: Date): boolean {
  return newestItemAt !== undefined && now.getTime() - Date.parse(newestItemAt) > STALE_AFTER;
}
