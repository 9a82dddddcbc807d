import { HOUR, MINUTE } from '@newsvane/shared/values/time';
import { countsAt, PORTAL_IDS, type PortalArticle, type World } from '../world';
import { countsOf } from './audience';
import { BUSINESS } from './business';
import { CULTURE } from './culture';
import type { InventedEvent } from './event';
import { SINGLES } from './singles';
import { SOCIETY } from './society';

const EVENTS = [...SOCIETY, ...BUSINESS, ...CULTURE, ...SINGLES];

/** The mark travels with every article, wherever it is shown. */
const OUTLETS = ['云澜日报', '栖梧晚报', '临汐新闻网', '青禾观察', '望潮财经'].map(
  (name) => `${name}（虚构）`,
);

/** A topic is read far more often than any one report of it. */
const READS_PER_VIEW = 30;

/** A number from 0 to 1 that is always the same for one seed. */
function scatter(seed: number): number {
  return Math.abs(Math.sin(seed * 12.9898) * 43_758.5453) % 1;
}

function reportsOf(event: InventedEvent, eventIndex: number, present: Date): PortalArticle[] {
  const start = Math.floor((present.getTime() - event.hoursAgo * HOUR) / MINUTE) * MINUTE;
  const { flaresAfter } = event;
  return event.reports.map(([title, lead], index) => {
    const serial = eventIndex * 10 + index + 1;
    const publishedAt = new Date(
      start + index * Math.round(15 + 20 * scatter(eventIndex)) * MINUTE,
    );
    return {
      site: PORTAL_IDS[(eventIndex + index) % PORTAL_IDS.length] ?? 'ifeng',
      serial,
      title,
      // The first report has every detail, and each later one lacks another.
      paragraphs: [lead, ...event.details.filter((_, detail) => detail !== index - 1)],
      source: OUTLETS[(eventIndex + 2 * index) % OUTLETS.length] ?? '',
      publishedAt,
      counts: countsOf({
        publishedAt,
        size: event.audience * (0.6 + 0.8 * scatter(serial)),
        halfAfterHours: 4 + 6 * scatter(serial + 0.3),
        flaresAt: flaresAfter ? new Date(start + flaresAfter * HOUR) : undefined,
        talkativeness: 0.0008 + 0.002 * scatter(serial + 0.6),
      }),
      gbk: serial % 7 === 0,
    };
  });
}

/** Four days of invented news that end at `present`. An earlier clock sees the world as it was. */
export function inventedWorld(present: Date = new Date()): World {
  const reports = EVENTS.map((event, index) => reportsOf(event, index, present));
  const topics = EVENTS.flatMap(({ topic: title }, index) => {
    const [first] = reports[index] ?? [];
    if (!title || !first) return [];
    return { title, readsAt: (now: Date) => READS_PER_VIEW * (countsAt(first, now).views ?? 0) };
  });
  return { articles: reports.flat(), topics };
}

/** One event as each of the four portals words it, in the order of `PORTAL_IDS`. */
export function fourReports(present: Date = new Date()): PortalArticle[] {
  return SOCIETY.slice(0, 1).flatMap((event) => reportsOf(event, 0, present));
}
