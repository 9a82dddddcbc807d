// Times ingestion through the API with no watch and with 1,000, in turns.
import { createWatch } from '@newsvane/shared/api/watches';
import { insertRows } from '../../server/src/db/bulk';
import { watches, watchMatches } from '../../server/src/watches/tables';
import { ingest } from './ingestion';
import { readPool } from './inputs';
import { Installation } from './installation';
import type { Text } from './news';
import { figure, under, type Bench, type Result } from './row';

const WATCHES = 1000;
const ROUND_SIZE = 2000;
/** The first round warms up. The others are mirrored, since a fuller database is slower. */
const IS_WATCHED = [true, false, true, true, false, true, false, false, true];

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

export function watchesRow({ data }: Bench): Promise<Result[]> {
  // With no dates they are today's news, which is what watches look at.
  const articles = readPool(data).map(({ title, body }, index) => ({
    title,
    body,
    url: `https://example.com/${index}`,
  }));
  return Installation.scratch((ours) =>
    ours.serveWithDatabase(async (api, db) => {
      // What is timed is the matching. Alerts go out afterwards, and depend on what there is to tell.
      for (const query of queriesOf(articles)) {
        await api.call(createWatch, { body: { name: query, query, alerts: { newStory: false } } });
      }
      const saved = await db.select().from(watches);
      const seconds = { without: 0, with: 0 };
      for (const [round, isWatched] of IS_WATCHED.entries()) {
        await (isWatched ? insertRows(db, watches, saved, {}) : db.delete(watches));
        const taken = await ingest(api, articles.splice(0, ROUND_SIZE));
        if (round > 0) seconds[isWatched ? 'with' : 'without'] += taken;
      }
      if ((await db.$count(watchMatches)) === 0) throw new Error('No watch matched anything.');
      const what = `Slowing of ingestion by ${figure(WATCHES, ' watches')}`;
      return [under(what, 100 * (seconds.with / seconds.without - 1), 10, '%')];
    }),
  );
}
