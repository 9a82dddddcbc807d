import type { Totals } from '@newsvane/shared/api/figures';
import { HOUR } from '@newsvane/shared/values/time';
import type { PortalRequest, PortalResponse } from './http';

export const PORTAL_IDS = ['ifeng', 'netease', 'sina', 'sohu'] as const;
/** Tencent has only a hot list, and no article of the invented news is on it. */
export type PortalId = (typeof PORTAL_IDS)[number] | 'tencent';

export interface PortalArticle {
  site: PortalId;
  /** Unique within the site, which makes its own kind of id from it. */
  serial: number;
  title: string;
  paragraphs: string[];
  source: string;
  /** Until then the article does not exist. */
  publishedAt: Date;
  /** Each portal gives those figures that its real self does. */
  counts: Totals | ((now: Date) => Totals);
  /** On no list: only a visit finds it. */
  unlisted?: boolean;
  deleted?: boolean;
  /** Its page is GBK, and says so only in a `<meta>`. */
  gbk?: boolean;
  /** Its text appears only when a script has run. */
  lateBody?: boolean;
}

/** What the hot lists call an event. */
export interface Topic {
  title: string;
  /** Its running total of reads. */
  readsAt(now: Date): number;
}

/** What the portals know. It is read afresh for each request, so a test may change it. */
export interface World {
  articles: PortalArticle[];
  topics?: Topic[];
  /** Addresses with these beginnings redirect to a login page unless the cookie comes along. */
  loginOnly?: string[];
  /** Addresses with these beginnings answer 503. */
  broken?: string[];
  /** A test's own routes, by host and path, which are tried first. */
  routes?: Record<string, Route>;
}

/** Answers a request, or passes it on by giving nothing. */
export type Route = (request: PortalRequest, world: World, now: Date) => PortalResponse | undefined;

export interface Portal {
  addressOf(article: PortalArticle): string;
  /** By host and path, in which `*` stands for anything. */
  routes: Record<string, Route>;
}

export function countsAt(article: PortalArticle, now: Date): Totals {
  return typeof article.counts === 'function' ? article.counts(now) : article.counts;
}

function audienceAt(article: PortalArticle, now: Date): number {
  const { views, participants, comments = 0 } = countsAt(article, now);
  return views ?? participants ?? comments;
}

/** Mostly the audience gained in the last three hours. */
export function heatAt(article: PortalArticle, now: Date): number {
  const earlier = audienceAt(article, new Date(now.getTime() - 3 * HOUR));
  return Math.round(audienceAt(article, now) - 0.98 * earlier);
}

/** A portal's articles that exist at `now`, newest first. */
export function published(world: World, site: PortalId, now: Date): PortalArticle[] {
  return world.articles
    .filter((article) => article.site === site && !article.deleted && article.publishedAt <= now)
    .toSorted((a, b) => b.publishedAt.getTime() - a.publishedAt.getTime());
}

export function latest(world: World, site: PortalId, now: Date): PortalArticle[] {
  return published(world, site, now)
    .filter((article) => !article.unlisted)
    .slice(0, 50);
}

export function hottest(world: World, site: PortalId, now: Date): PortalArticle[] {
  return latest(world, site, now)
    .toSorted((a, b) => heatAt(b, now) - heatAt(a, now))
    .slice(0, 10);
}
