// Times ingestion through the API on two servers in turns: one with no watch, and one with 1,000.
import { createWatch } from '@newsvane/shared/api/watches';
import { inParts } from '@newsvane/shared/values/collections';
import type { Database } from '../../server/src/db/pool';
import { watchMatches } from '../../server/src/watches/tables';
import type { Api } from './api';
import { ingest } from './ingestion';
import { readPool } from './inputs';
import { Installation } from './installation';
import type { Text } from './news';
import { figure, under, type Bench, type Result } from './row';

const WATCHES = 1000;
const ROUND_SIZE = 2000;

/** Four characters out of a headline stand for a name: each is in some article, and few in many. */
function queriesOf(articles: Text[]): string[] {
  const names = [
    ...new Set(articles.flatMap(({ title }) => /\p{Script=Han}{4}/u.exec(title) ?? [])),
  ];
  const nameAt = (index: number): string => names[(index * 7919) % names.length] ?? '';
  return Array.from({ length: WATCHES }, (_, index) => {
    const [name, other] = [nameAt(index), nameAt(index + WATCHES)];
    return [name, `${name} OR ${other}`, `${name} (投诉 OR 召回) -招聘`][index % 3] ?? name;
  });
}

function withServer<T>(work: (api: Api, db: Database) => Promise<T>): Promise<T> {
  return Installation.scratch((installation) => installation.serveWithDatabase(work));
}

/** Both get the same articles, and each goes first in every other round. The first round warms up. */
async function slowing(watched: Api, unwatched: Api, articles: object[]): Promise<number> {
  const seconds = new Map<Api, number>();
  for (const [round, part] of inParts(articles, ROUND_SIZE).entries()) {
    for (const api of round % 2 === 0 ? [watched, unwatched] : [unwatched, watched]) {
      const taken = await ingest(api, part);
      if (round > 0) seconds.set(api, (seconds.get(api) ?? 0) + taken);
    }
  }
  return (seconds.get(watched) ?? NaN) / (seconds.get(unwatched) ?? NaN) - 1;
}

export function watchesRow({ data }: Bench): Promise<Result[]> {
  // With no dates they are today's news, which is what watches look at.
  const articles = readPool(data).map(({ title, body }, index) => ({
    title,
    body,
    url: `https://example.com/${index}`,
  }));
  return withServer(async (watched, db) => {
    // What is timed is the matching. Alerts go out afterwards, and depend on what there is to tell.
    for (const query of queriesOf(articles)) {
      const body = { name: query, query, alerts: { newStory: false } };
      await watched.call(createWatch, { body });
    }
    const share = await withServer((unwatched) => slowing(watched, unwatched, articles));
    if ((await db.$count(watchMatches)) === 0) throw new Error('No watch matched anything.');
    return [under(`Slowing of ingestion by ${figure(WATCHES, ' watches')}`, 100 * share, 10, '%')];
  });
}
