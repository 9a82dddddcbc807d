import type { Capability } from '../capability';
import { rehearsals } from './rehearsals';
import { searchRoutes } from './routes';

export const searchCapability: Capability = {
  routes: searchRoutes,
  rehearsals,
};
