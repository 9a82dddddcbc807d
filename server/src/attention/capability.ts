import { SECOND } from '@newsvane/shared/values/time';
import type { Capability } from '../capability';
import { repeat } from '../repeat';
import { Preloader } from './preloading';
import { rehearsals } from './rehearsals';
import { attentionRoutes } from './routes';

export const attentionCapability: Capability = {
  routes: attentionRoutes,
  rehearsals,
  run({ db, log }, signal) {
    const preloader = new Preloader(db);
    const chore = { name: 'Preloading', everyMs: 5 * SECOND, work: () => preloader.catchUp() };
    return repeat(chore, log, signal);
  },
};
