import * as z from 'zod';
import { DAY } from '../values/time';
import { endpoint } from './endpoint';
import { instant, omissible, rejections, rowId, rowsOf, text, time, webAddress } from './fields';

const MAX_ARTICLES_PER_REQUEST = 500;
export const MAX_TITLE_LENGTH = 1000;
export const MAX_BODY_LENGTH = 1_000_000;

/** The fields by which an article is found again. */
export const articleNames = {
  /** The sender's own id, unique within `source`. */
  id: omissible(z.union([text(200), z.int().transform(String)], 'must be text or a whole number')),
  url: omissible(webAddress),
  /** The outlet that the article is credited to (来源). */
  source: omissible(text(200)),
};

export const articleTitle = text(MAX_TITLE_LENGTH).min(1, 'is missing');
export const publicationTime = omissible(time(366 * DAY));

export const articleInput = z.object(
  {
    ...articleNames,
    title: articleTitle,
    /** Paragraphs, one a line. */
    body: omissible(text(MAX_BODY_LENGTH)),
    publishedAt: publicationTime,
    author: omissible(text(200)),
    images: omissible(z.array(webAddress).max(200)),
  },
  'must be an object',
);
export type SentArticle = z.input<typeof articleInput>;
export type ArticleInput = z.output<typeof articleInput>;

/** An article as every list shows it. */
export const articleSummary = z.object({
  id: rowId,
  url: webAddress.nullable(),
  title: z.string(),
  /** An adapter's id, else the address's domain, else `source`. */
  site: z.string(),
  source: z.string().nullable(),
  publishedAt: instant.nullable(),
  /** Its publication, or its first sighting when that is earlier or all that is known. */
  newsTime: instant,
  takenDownAt: instant.nullable(),
});
export type ArticleSummary = z.infer<typeof articleSummary>;

export const postArticles = endpoint({
  method: 'POST',
  path: '/api/v1/articles',
  summary: 'Store articles. Safe to repeat; a bad row is rejected and the others are stored.',
  access: 'submit',
  body: z.object({ articles: rowsOf(articleInput).max(MAX_ARTICLES_PER_REQUEST) }),
  reply: rejections,
});

export const getStatus = endpoint({
  method: 'GET',
  path: '/api/v1/status',
  summary: 'How many articles are stored, and how much stored work is not shown yet.',
  access: 'glance',
  reply: z.object({
    articles: z.number(),
    pending: z.number(),
    /** Articles whose analysis failed, and which no longer hold up the rest. */
    setAside: z.number(),
  }),
});
