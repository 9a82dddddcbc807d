import { HOUR, SECOND } from '@newsvane/shared/values/time';
import type { Capability } from '../capability';
import { repeat } from '../repeat';
import { noteRuns } from './facts/evidence';
import { reportRoutes } from './routes';
import { runDueSchedules } from './scheduler';

const EVERY_MS = 20 * SECOND;

export const reportsCapability: Capability = {
  routes: reportRoutes,
  async run(context, signal) {
    const work = async (): Promise<void> => {
      await noteRuns(context.db, new Date(Date.now() - HOUR));
      await runDueSchedules(context, new Date());
    };
    await repeat({ name: 'Reporting', everyMs: EVERY_MS, work }, context.log, signal);
  },
};
