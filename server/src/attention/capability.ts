import { SECOND } from '@newsvane/shared/values/time';
import type { Capability } from '../capability';
import { repeat } from '../repeat';
import { preloadBlocks } from './preloading';
import { rehearsals } from './rehearsals';
import { attentionRoutes } from './routes';

export const attentionCapability: Capability = {
  routes: attentionRoutes,
  rehearsals,
  run({ db, log }, signal) {
    const chore = { name: 'Preloading', everyMs: 5 * SECOND, work: () => preloadBlocks(db) };
    return repeat(chore, log, signal);
  },
};
