import { listAlerts } from '@newsvane/shared/api/alerts';
import { pathOf } from '@newsvane/shared/api/client';
import { setMark } from '@newsvane/shared/api/marks';
import {
  createWatch,
  createWatchFeed,
  deleteWatch,
  getWatch,
  getWatchFeed,
  getWatchTrend,
  listStoryComments,
  listWatches,
  listWatchStories,
  markWatchRead,
  previewWatch,
  revokeWatchFeed,
  updateWatch,
  type Watch,
} from '@newsvane/shared/api/watches';
import { ownerOf } from '../channels/owner';
import type { Context } from '../context';
import { route, type Caller, type Route } from '../http/route';
import { pageOfAlerts } from './alerts/history';
import { commentsOfStory } from './comments';
import { saveMark } from './marks';
import { feedAt, renewFeed, revokeFeed } from './pages/feed';
import { previewOf } from './pages/preview';
import { pageOfStories } from './pages/stories';
import { trendOfWatch } from './pages/trend';
import { addWatch, editWatch, removeWatch } from './save';
import type { StoredWatch } from './tables';
import { describeWatches, markRead, ownWatch, watchesOf } from './watches';

interface Naming {
  caller: Caller;
  params: { id: number };
}

export function watchRoutes({ db }: Context): Route[] {
  const own = ({ caller, params }: Naming): Promise<StoredWatch> =>
    ownWatch(db, ownerOf(caller), params.id);
  const ownId = async (input: Naming): Promise<number> => (await own(input)).id;
  const describe = async (input: Naming): Promise<Watch> =>
    (await describeWatches(db, [await own(input)]))[0] as Watch;

  return [
    route(listWatches, async ({ caller }) => ({
      watches: await describeWatches(db, await watchesOf(db, ownerOf(caller))),
    })),

    route(createWatch, async ({ caller, body }) =>
      describe({ caller, params: { id: await addWatch(db, ownerOf(caller), body) } }),
    ),

    route(getWatch, describe),

    route(updateWatch, async (input) => {
      await editWatch(db, await own(input), input.body);
      return describe(input);
    }),

    route(deleteWatch, async (input) => removeWatch(db, await ownId(input))),

    route(previewWatch, ({ query }) => previewOf(db, query.q)),

    route(listWatchStories, async (input) => pageOfStories(db, await own(input), input.query)),

    route(getWatchTrend, async (input) => trendOfWatch(db, await own(input), input.query)),

    route(markWatchRead, async (input) => markRead(db, await ownId(input))),

    route(setMark, async (input) => saveMark(db, await ownId(input), input.body)),

    route(createWatchFeed, async (input) => {
      const secret = await renewFeed(db, await ownId(input));
      return { path: pathOf(getWatchFeed, { params: { secret } }) };
    }),

    route(revokeWatchFeed, async (input) => revokeFeed(db, await ownId(input))),

    route(getWatchFeed, async ({ params, response }) => {
      const feed = await feedAt(db, params.secret);
      response.type('application/atom+xml').send(feed);
    }),

    route(listStoryComments, ({ params }) => commentsOfStory(db, params.id)),

    route(listAlerts, ({ caller, query }) => pageOfAlerts(db, ownerOf(caller), query)),
  ];
}
