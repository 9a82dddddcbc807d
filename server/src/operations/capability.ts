import { getStorage, previewRetention } from '@newsvane/shared/api/operations';
import { HOUR } from '@newsvane/shared/values/time';
import type { Capability } from '../capability';
import { repeat } from '../repeat';
import { route } from '../http/route';
import { metricsRoute } from './metrics';
import { applyRetention, countExpired } from './retention';
import { setAsideRoutes } from './set-aside';
import { describeStorage } from './storage';

export const operationsCapability: Capability = {
  routes: (context) => [
    route(getStorage, () => describeStorage(context)),
    route(previewRetention, async ({ query }) => ({
      articles: await countExpired(context.db, query.days),
    })),
    ...setAsideRoutes(context),
    metricsRoute(context),
  ],

  run(context, signal) {
    const work = (): Promise<void> => applyRetention(context, signal);
    return repeat({ name: 'Retention', everyMs: HOUR, work }, context.log, signal);
  },
};
