import { getArticleReprints, getStoryReprints } from '@newsvane/shared/api/reprints';
import type { Capability } from '../capability';
import { route } from '../http/route';
import { findStory, findStoryOf } from '../stories/corrections';
import { familiesOf, idsIn } from './families';

export const reprintsCapability: Capability = {
  routes: ({ db }) => [
    route(getStoryReprints, async ({ params }) => ({
      families: await familiesOf(db, await findStory(db, params.id)),
    })),

    route(getArticleReprints, async ({ params }) => {
      const families = await familiesOf(db, await findStoryOf(db, params.id));
      return { family: families.find((family) => idsIn(family).includes(params.id)) ?? null };
    }),
  ],
};
