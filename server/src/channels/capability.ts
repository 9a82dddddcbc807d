import { setMaxListeners } from 'node:events';
import { HOUR } from '@newsvane/shared/values/time';
import type { Capability } from '../capability';
import { repeat } from '../repeat';
import { pruneDeliveries } from './deliveries';
import { channelRoutes } from './routes';
import { sendDeliveries } from './sender';

export const channelsCapability: Capability = {
  routes: channelRoutes,
  async run(context, signal) {
    // Every attempt under way listens to it.
    setMaxListeners(0, signal);
    const { db, log } = context;
    const pruning = { name: 'Pruning deliveries', everyMs: HOUR, work: () => pruneDeliveries(db) };
    await Promise.all([sendDeliveries(context, signal), repeat(pruning, log, signal)]);
  },
};
