import { getThread } from '@newsvane/shared/api/threads';
import type { Capability } from '../capability';
import { route } from '../http/route';
import { findStory } from '../stories/corrections';
import { timelineOf } from './read';

export const threadsCapability: Capability = {
  routes: ({ db }) => [
    route(getThread, async ({ params, query }) => ({
      thread: await timelineOf(db, await findStory(db, params.id), query),
    })),
  ],
};
