import type { Capability } from '../capability';
import { warmUp } from '../warm-up';
import { rehearsals } from './rehearsals';
import { searchRoutes } from './routes';

export const searchCapability: Capability = {
  routes: searchRoutes,
  run: warmUp(rehearsals),
};
