import { DAY, HOUR } from '@newsvane/shared/values/time';
import type { Capability } from '../capability';
import type { Context } from '../context';
import { pruneArchive } from './archive/copies';
import { archiveRoutes } from './archive/routes';
import { captureRoutes } from './captures/routes';
import { crawlRoutes } from './crawls/routes';
import { monitorRoutes } from './monitor/routes';
import { pruneTasks } from './queue/prune';
import { repeat } from '../repeat';
import { taskRoutes } from './results/routes';
import { sourceRoutes } from './sources/routes';

const ROUTES = [taskRoutes, sourceRoutes, captureRoutes, crawlRoutes, archiveRoutes, monitorRoutes];

function keepPruned({ db, log, settings }: Context, signal: AbortSignal): Promise<void> {
  const daysAgo = (days: number): Date => new Date(Date.now() - days * DAY);
  const work = async (): Promise<void> => {
    await pruneTasks(db, daysAgo(settings.keepTasksDays));
    await pruneArchive(db, daysAgo(settings.keepPagesDays));
  };
  return repeat({ name: 'Pruning', everyMs: HOUR, work }, log, signal);
}

async function fetchFromWeb(context: Context, signal: AbortSignal): Promise<void> {
  // The extractor and the HTTP client take a while to load, which a start need not wait for.
  const { withWeb } = await import('./web/web');
  const { collect } = await import('./collector');
  const { superviseCrawls } = await import('./crawls/supervisor');
  await withWeb(context.settings, signal, (web) =>
    Promise.all([collect(context, web, signal), superviseCrawls(context, web, signal)]),
  );
}

export const crawlCapability: Capability = {
  routes: (context) => ROUTES.flatMap((routesOf) => routesOf(context)),
  async run(context, signal) {
    const { collect } = context.settings;
    await Promise.all([keepPruned(context, signal), collect && fetchFromWeb(context, signal)]);
  },
};
