import type { ArticleInput } from '@newsvane/shared/api/articles';
import { identify, siteOfSource, type Identity } from '@newsvane/shared/sites/identity';
import { beijingDay, DAY } from '@newsvane/shared/values/time';
import { digestOf } from '../db/digest';

/** A digest of one of an article's names, in hexadecimal. */
export type Alias = string;

export interface FoundArticle extends ArticleInput {
  /** The address that led to it, when its page gave another: a share link, say. */
  formerUrl?: string;
}

/** One mention of an article: a full text, a row of a list, or just its name on a reading. */
export interface Sighting extends Partial<ArticleInput> {
  site: string;
  seenAt: Date;
  /** The names that find its article. */
  aliases: Alias[];
  /** A name that is too weak to find its article here, but by which a reading may later. */
  spareAlias?: Alias;
}

function aliasOf(...parts: string[]): Alias {
  return digestOf(...parts).toString('hex');
}

function aliasOfTitle(source: string, title: string, publishedAt: Date | undefined): Alias {
  return aliasOf('title', source, title, publishedAt ? beijingDay(publishedAt) : '');
}

/** How long after its day an article is still found by its source and title alone. */
const RECALLED_DAYS = 7;

/** For a bare title, the names that it would have had with a date, the most recent first. */
export function datedAliasesOf(sighting: Sighting): Alias[] {
  const { id, url, publishedAt, source = '', title, seenAt } = sighting;
  if (title === undefined || (id ?? url ?? publishedAt) !== undefined) return [];
  return Array.from({ length: RECALLED_DAYS + 1 }, (_, days) =>
    aliasOfTitle(source, title, new Date(seenAt.getTime() - days * DAY)),
  );
}

export function aliasesOfAddress({ site, key, url }: Identity): Alias[] {
  const address = aliasOf('address', url.replace(/^https?:/, ''));
  return key ? [aliasOf('key', site, key), address] : [address];
}

export function toSighting(input: Partial<FoundArticle>, seenAt: Date): Sighting {
  const { id, source = '', title = '', publishedAt } = input;
  const identity = input.url ? identify(input.url) : undefined;
  const sighting: Sighting = {
    ...input,
    url: identity?.url,
    site: identity?.site ?? siteOfSource(source),
    seenAt,
    aliases: identity ? aliasesOfAddress(identity) : [],
  };

  if (input.formerUrl) sighting.aliases.push(...aliasesOfAddress(identify(input.formerUrl)));
  if (id !== undefined) {
    // Two files that name no source may both number their rows from 1.
    if (identity && !source) sighting.spareAlias = aliasOf('id', source, id);
    else sighting.aliases.push(aliasOf('id', source, id));
  }
  if (sighting.aliases.length === 0) {
    // Not the day it was seen: a headline that stays on a list past midnight is still one article.
    sighting.aliases.push(aliasOfTitle(source, title, publishedAt));
  }
  return sighting;
}
