import type { Capability } from '../capability';
import { searchRoutes } from './routes';
import { warmUp } from './warm-up';

export const searchCapability: Capability = {
  routes: searchRoutes,
  run: warmUp,
};
