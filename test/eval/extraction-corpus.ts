import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { decodeHtml } from '@newsvane/shared/extract/decode';
import * as z from 'zod';

const labels = z.object({
  id: z.string(),
  url: z.url(),
  lang: z.string(),
  kind: z.enum(['article', 'other']),
  /** Stands for the HTTP header's charset. */
  encoding: z.string().optional(),
  title: z.string().nullish(),
  /** A day, or a time to the minute, in Beijing. */
  publishedAt: z.string().nullish(),
  body: z.string().nullish(),
  /** Snippets that the body must, and must not, contain. */
  with: z.array(z.string()).nullish(),
  without: z.array(z.string()).nullish(),
});
export type Labels = z.infer<typeof labels>;

export interface LabelledPage {
  labels: Labels;
  html: string;
}

/** Reads a folder of `gold.jsonl` and `pages/ID.html.gz`. */
export function readCorpus(folder: string): LabelledPage[] {
  return readFileSync(join(folder, 'gold.jsonl'), 'utf8')
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => labels.parse(JSON.parse(line)))
    .map((row) => {
      const bytes = gunzipSync(readFileSync(join(folder, 'pages', `${row.id}.html.gz`)));
      return { labels: row, html: decodeHtml(bytes, row.encoding).text };
    });
}
