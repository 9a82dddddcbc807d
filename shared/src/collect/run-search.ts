import { MAX_LIST_ROWS, MAX_SUMMARY_LENGTH, type TaskOf } from '../api/tasks';
import { locate } from '../sites/addresses';
import { findSite } from '../sites/registry';
import { ask, type Collector, type Harvest } from './ask';
import { CollectError } from './fetcher';
import { clip, fitName, fitTime, fitTitle } from './fit';
import { plainTextOf } from './reply';
import { surveyOf } from './survey';

/** A few hits may all be videos or another site's pages. This many mean that addresses have changed. */
const SUSPICIOUSLY_MANY = 5;

/** Asks a site's own search. Unlike a list, it may well find nothing. */
export async function runSearch(
  { site, words }: TaskOf<'search'>,
  collector: Collector,
): Promise<Harvest> {
  const endpoint = findSite(site)?.search?.endpoint(words);
  if (!endpoint) throw new CollectError('refused', `This collector cannot search ${site}.`);

  const found = (await ask(endpoint, collector)).slice(0, MAX_LIST_ROWS);
  const hits = found.flatMap((hit) => {
    const located = locate(hit.url, endpoint.request.url);
    return located?.site.id === site ? { ...hit, url: located.url } : [];
  });
  if (hits.length === 0 && found.length >= SUSPICIOUSLY_MANY) {
    throw new CollectError('format', "None of the hits' addresses is in a known form.");
  }
  return {
    listed: hits.map(({ url, title, summary = '', source, publishedAt }) => ({
      url,
      title: fitTitle(plainTextOf(title)),
      summary: clip(plainTextOf(summary), MAX_SUMMARY_LENGTH),
      source: fitName(source),
      publishedAt: fitTime(publishedAt),
    })),
    survey: surveyOf(hits, collector.now()),
  };
}
