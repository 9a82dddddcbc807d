import {
  explainPlacement,
  mergeStories,
  moveArticle,
  renameStory,
  splitStory,
} from '@newsvane/shared/api/corrections';
import { getWords, reanalyse, setWords } from '@newsvane/shared/api/words';
import type { Context } from '../context';
import { route, type Route } from '../http/route';
import { merge, move, rename, split } from './corrections';
import { explain } from './explain';
import { readLedger } from './ledger';
import { queueReanalysis, saveVocabulary } from './reanalysis';

export function storyRoutes({ db }: Context): Route[] {
  return [
    route(mergeStories, async ({ params, body }) => ({
      storyId: await merge(db, params.id, body.storyIds),
    })),
    route(splitStory, async ({ params, body }) => ({
      storyId: await split(db, params.id, body.articleIds),
    })),
    route(moveArticle, async ({ params, body }) => ({
      storyId: await move(db, params.id, body.storyId),
    })),
    route(renameStory, ({ params, body }) => rename(db, params.id, body.name)),
    route(explainPlacement, ({ params }) => explain(db, params.id)),

    route(getWords, async () => (await readLedger(db)).vocabulary),
    route(setWords, ({ body }) => saveVocabulary(db, body)),
    route(reanalyse, async () => ({ articles: await queueReanalysis(db) })),
  ];
}
