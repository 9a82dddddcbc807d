import { readFileSync, statSync } from 'node:fs';
import { omissible, webAddress } from '@newsvane/shared/api/fields';
import { describeIssues } from '@newsvane/shared/api/problem';
import { extractWithHints } from '@newsvane/shared/collect/read-page';
import { ParsedReply } from '@newsvane/shared/collect/reply';
import { decodeHtml } from '@newsvane/shared/extract/decode';
import { parseJson } from '@newsvane/shared/extract/embedded-json';
import { refuseIfTooLarge } from '@newsvane/shared/extract/limits';
import * as z from 'zod';

const savedPage = z.object(
  {
    file: z.string('must be the path of a file'),
    url: webAddress,
    charset: omissible(z.string('must be text')),
  },
  'The line is not a JSON object',
);

const identified = z.object({ id: z.unknown().default(null) }).catch({ id: null });

export interface PrintedArticle {
  isArticle: boolean;
  title: string;
  publishedAt: string | null;
  source: string | null;
  author: string | null;
  body: string;
  images: string[];
}

/** Reads the page that a `{file, url, charset?}` names. */
export function extractFile(request: unknown): PrintedArticle {
  const parsed = savedPage.safeParse(request);
  if (!parsed.success) throw new Error(describeIssues(parsed.error));
  const { file, url, charset } = parsed.data;
  refuseIfTooLarge(statSync(file).size);
  const { text, encoding } = decodeHtml(readFileSync(file), charset);
  const article = extractWithHints(new ParsedReply(text, url, new Date(), encoding));
  return {
    isArticle: article.isArticle,
    title: article.title,
    publishedAt: article.publishedAt?.toISOString() ?? null,
    source: article.source ?? null,
    author: article.author ?? null,
    body: article.body,
    images: article.images,
  };
}

/** Answers one line of a batch, with the article or with what was wrong. */
export function extractLine(line: string): { id: unknown } & (PrintedArticle | { error: string }) {
  const request = parseJson(line.trim());
  const { id } = identified.parse(request);
  try {
    return { id, ...extractFile(request) };
  } catch (error) {
    return { id, error: error instanceof Error ? error.message : String(error) };
  }
}
