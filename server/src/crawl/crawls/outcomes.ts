import type { CrawlSettings, PageOutcome } from '@newsvane/shared/api/crawls';
import { and, isNotNull } from 'drizzle-orm';
import { isAmong } from '../../db/bulk';
import { digestOf } from '../../db/digest';
import type { Queries } from '../../db/pool';
import type { CrawlResult } from './fetch-page';
import { targetOf } from './scope';
import { crawledPages } from './tables';

export interface JudgedResult extends CrawlResult {
  outcome: PageOutcome;
  contentDigest?: Buffer;
}

export function isArticle(outcome: PageOutcome): boolean {
  return outcome === 'kept' || outcome === 'off-topic';
}

function judgeAlone(result: CrawlResult, { threshold }: CrawlSettings): JudgedResult {
  const { finding } = result;
  if ('failure' in finding) return { ...result, outcome: 'failed' };
  if ('redirectsTo' in finding) return { ...result, outcome: 'redirected' };
  if (!finding.found) return { ...result, outcome: 'not-article' };
  if ((finding.relevance ?? threshold) < threshold) return { ...result, outcome: 'off-topic' };
  const { title, body = '', images = [] } = finding.found.article;
  // A gallery has nothing but its pictures to tell it from another.
  const contentDigest = digestOf(targetOf(result.url).site, title, body || images.join());
  return { ...result, outcome: 'kept', contentDigest };
}

/** Says what comes of each page. The first address that had some content keeps it in any crawl. */
export async function judge(
  db: Queries,
  results: CrawlResult[],
  settings: CrawlSettings,
): Promise<JudgedResult[]> {
  const judged = results.map((result) => judgeAlone(result, settings));
  const digests = judged.flatMap(({ contentDigest }) => contentDigest ?? []);
  const earlier = await db
    .selectDistinct({ digest: crawledPages.contentDigest, url: crawledPages.url })
    .from(crawledPages)
    .where(and(isAmong(crawledPages.contentDigest, digests), isNotNull(crawledPages.articleId)));
  const keptAt = new Map(earlier.map(({ digest, url }) => [digest?.toString('hex'), url]));

  return judged.map((result) => {
    const content = result.contentDigest?.toString('hex');
    if (!content) return result;
    const first = keptAt.get(content);
    if (first === undefined) keptAt.set(content, result.url);
    const isCopy = first !== undefined && targetOf(first).name !== targetOf(result.url).name;
    return isCopy ? { ...result, outcome: 'duplicate', contentDigest: undefined } : result;
  });
}
