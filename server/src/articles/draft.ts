import { DAY } from '@newsvane/shared/values/time';
import { digestOf } from '../db/digest';
import type { Sighting } from './sighting';
import type { Article } from './tables';

export type ArticleFields = Omit<Article, 'id' | 'firstAlias'>;

export interface Version {
  title: string;
  body: string;
  contentDigest: Buffer;
}

/** An article while sightings are applied to it. */
export interface Draft {
  fields: ArticleFields;
  /** Known only where a sighting could change it: see `mayEdit`. */
  body: string;
  images?: string[];
  /** Of every version that it had before. */
  formerDigests: Buffer[];
  /** The versions that these sightings replaced. */
  replaced: Version[];
}

/** Spacing differs between a page as served and as rendered, and is no edit. */
function withoutSpacing(text: string): string {
  return text.replace(/\s+/g, '');
}

function contentDigestOf(title: string, body: string): Buffer {
  return digestOf(withoutSpacing(title), withoutSpacing(body));
}

/** Lists shorten and reword titles, so a bare headline never edits an article that has its text. */
export function mayEdit(article: ArticleFields, { title, body = '' }: Sighting): boolean {
  if (title === undefined || (article.hasBody && !body)) return false;
  return !contentDigestOf(title, body).equals(article.contentDigest);
}

function earlierOf(time: Date, other: Date | null | undefined): Date {
  return other && other < time ? other : time;
}

/** An article as its first sighting with a title makes it. */
export function newDraft(sighting: Sighting & { title: string }, captured: boolean): Draft {
  const { title, body = '', images } = sighting;
  const fields = {
    url: sighting.url ?? null,
    title,
    site: sighting.site,
    source: sighting.source ?? null,
    author: sighting.author ?? null,
    externalId: sighting.id ?? null,
    publishedAt: sighting.publishedAt ?? null,
    firstSeenAt: sighting.seenAt,
    newsTime: earlierOf(sighting.seenAt, sighting.publishedAt),
    takenDownAt: null,
    hasBody: body !== '',
    contentDigest: contentDigestOf(title, body),
    onlyCaptured: captured,
  };
  return { fields, body, images, formerDigests: [], replaced: [] };
}

function applyText(draft: Draft, sighting: Sighting): void {
  const { fields } = draft;
  const { title = fields.title, body = '' } = sighting;
  const contentDigest = contentDigestOf(title, body);
  const isRepeatOfOldVersion = draft.formerDigests.some((former) => former.equals(contentDigest));
  const isExcerpt =
    title === fields.title && withoutSpacing(draft.body).includes(withoutSpacing(body));
  if (isRepeatOfOldVersion || isExcerpt) return;

  if (body && !fields.hasBody) {
    // A headline gaining its text is no edit, and the page knows better than the list did.
    fields.publishedAt = sighting.publishedAt ?? fields.publishedAt;
    fields.url = sighting.url ?? fields.url;
    if (fields.externalId === null) fields.source = sighting.source ?? fields.source;
  } else {
    draft.replaced.push({ ...fields, body: draft.body });
    draft.formerDigests.push(fields.contentDigest);
  }
  Object.assign(fields, { title, contentDigest, hasBody: body !== '' });
  draft.body = body;
  draft.images = sighting.images;
}

/** A date that is a day or more out is being corrected; less is a rounded or relative time. */
function correctsDate({ publishedAt }: ArticleFields, sighting: Sighting): boolean {
  if (!publishedAt || !sighting.publishedAt || !sighting.body) return false;
  return Math.abs(publishedAt.getTime() - sighting.publishedAt.getTime()) >= DAY;
}

export function applySighting(draft: Draft, sighting: Sighting, captured: boolean): void {
  const { fields } = draft;
  if (mayEdit(fields, sighting)) applyText(draft, sighting);

  fields.url ??= sighting.url ?? null;
  if (fields.url === sighting.url) fields.site = sighting.site;
  // An id means something only beside its own source, so the two are kept as a pair.
  if (fields.externalId === null) {
    fields.source ??= sighting.source ?? null;
    if (fields.source === (sighting.source ?? null)) fields.externalId = sighting.id ?? null;
  }
  fields.author ??= sighting.author ?? null;
  if (fields.publishedAt === null || correctsDate(fields, sighting)) {
    fields.publishedAt = sighting.publishedAt ?? null;
  }
  fields.firstSeenAt = earlierOf(fields.firstSeenAt, sighting.seenAt);
  fields.newsTime = earlierOf(fields.firstSeenAt, fields.publishedAt);
  // A counter's reading has no title: it follows from the capture, and supplies nothing.
  if (!captured && sighting.title !== undefined) fields.onlyCaptured = false;
}
