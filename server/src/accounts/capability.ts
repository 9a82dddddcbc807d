import type { Capability } from '../capability';
import { browserRoutes } from './browsers';
import { sessionRoutes } from './session-routes';

export const accountsCapability: Capability = {
  routes: (context) => [...sessionRoutes(context), ...browserRoutes(context)],
};
