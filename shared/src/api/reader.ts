import * as z from 'zod';
import { endpoint } from './endpoint';
import { idParams, instant, pageQuery, rowId, scopeQuery, webAddress } from './fields';
import { FIGURES } from './figures';
import { storyArticle } from './stories';

const storyLink = z.object({ id: rowId, title: z.string(), articleCount: z.number() });

/** An article with its figures and its story, which is null until it has been analysed. */
export const articleRow = storyArticle.extend({ story: storyLink.nullable() });
export type ArticleRow = z.infer<typeof articleRow>;

export const listArticles = endpoint({
  method: 'GET',
  path: '/api/v1/articles',
  summary: 'Articles, latest first.',
  access: 'read',
  query: scopeQuery.extend(pageQuery(50, 500)),
  reply: z.object({ total: z.number(), articles: z.array(articleRow) }),
});

export const articleDetail = articleRow.extend({
  body: z.string(),
  author: z.string().nullable(),
  images: z.array(webAddress),
  firstSeenAt: instant,
  /** Earlier titles and texts, latest first. */
  revisions: z.array(z.object({ replacedAt: instant, title: z.string(), body: z.string() })),
  /** Earliest first. */
  readings: z.array(
    z.object({
      observedAt: instant,
      list: z.string().nullable(),
      figures: z.partialRecord(z.enum(FIGURES), z.number()),
    }),
  ),
});
export type ArticleDetail = z.infer<typeof articleDetail>;

export const getArticle = endpoint({
  method: 'GET',
  path: '/api/v1/articles/:id',
  summary: 'An article with its text, readings and earlier versions.',
  access: 'read',
  params: idParams,
  reply: articleDetail,
});

export const deleteArticle = endpoint({
  method: 'DELETE',
  path: '/api/v1/articles/:id',
  summary: 'Delete an article with its readings, and take it out of its story and the index.',
  access: 'administer',
  params: idParams,
});
