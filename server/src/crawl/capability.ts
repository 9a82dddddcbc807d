import { DAY, HOUR } from '@newsvane/shared/values/time';
import type { Capability } from '../capability';
import { captureRoutes } from './captures/routes';
import { pruneTasks } from './queue/prune';
import { repeat } from './repeat';
import { taskRoutes } from './results/routes';
import { sourceRoutes } from './sources/routes';

export const crawlCapability: Capability = {
  routes: (context) => [taskRoutes, sourceRoutes, captureRoutes].flatMap((of) => of(context)),
  run: ({ db, log, settings }, signal) => {
    const work = (): Promise<void> =>
      pruneTasks(db, new Date(Date.now() - settings.keepTasksDays * DAY));
    return repeat({ name: 'Pruning', everyMs: HOUR, work }, log, signal);
  },
};
