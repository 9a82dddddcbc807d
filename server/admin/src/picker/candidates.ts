import type { ApiClient } from '@newsvane/shared/api/client';
import { search } from '@newsvane/shared/api/search';
import { getStory, listStories, type StorySummary } from '@newsvane/shared/api/stories';
import { DAY } from '@newsvane/shared/values/time';
import { spanRequest } from '../charts/zoom';
import type { ScopeRequest } from '../kit/scope';
import { faultOf } from '../search/faults';

const NEARBY = 3 * DAY;
const OFFERED = 40;
const MOST_WEIGHED = 1000;

export interface Candidate {
  id: number;
  title: string;
  articleCount: number;
  time: string;
}

function toCandidate({ id, title, articleCount, firstAt }: StorySummary): Candidate {
  return { id, title, articleCount, time: firstAt };
}

export async function leadingStories(call: ApiClient, scope: ScopeRequest): Promise<Candidate[]> {
  const { stories } = await call(listStories, { query: { ...scope, limit: OFFERED } });
  return stories.map(toCandidate);
}

/** The stories of those days, first the ones whose keywords are in the headline. */
export async function storiesLike(
  call: ApiClient,
  { title, time }: { title: string; time: string },
): Promise<Candidate[]> {
  const at = Date.parse(time);
  const period = spanRequest({ from: at - NEARBY, to: at + NEARBY });
  const { stories } = await call(listStories, { query: { ...period, limit: MOST_WEIGHED } });
  const headline = title.toLowerCase();
  const overlap = ({ keywords }: StorySummary): number =>
    keywords.filter((keyword) => headline.includes(keyword.toLowerCase())).length;
  return stories.toSorted((a, b) => overlap(b) - overlap(a)).map(toCandidate);
}

/** By a story's link, or by a search of the whole archive. */
export async function findStories(call: ApiClient, typed: string): Promise<Candidate[]> {
  const [, id] = /\/stories\/([1-9]\d*)(?:[?#]|$)/.exec(typed) ?? [];
  if (id) return [toCandidate(await call(getStory, { params: { id: Number(id) } }))];
  if (faultOf(typed)) return [];
  const { hits } = await call(search, {
    query: { q: typed, fold: 'story', sort: 'attention', limit: OFFERED },
  });
  return hits.flatMap(({ story, newsTime }) => (story ? { ...story, time: newsTime } : []));
}
