import type { Capability } from '../capability';
import { auditRoutes } from './audit';
import { browserRoutes } from './browsers';
import { extensionRoutes } from './extension-downloads';
import { sessionRoutes } from './session-routes';
import { teamRoutes } from './team-routes';
import { tokenRoutes } from './token-routes';

const ROUTES = [
  sessionRoutes,
  teamRoutes,
  tokenRoutes,
  browserRoutes,
  extensionRoutes,
  auditRoutes,
];

export const accountsCapability: Capability = {
  routes: (context) => ROUTES.flatMap((routesOf) => routesOf(context)),
  recordsOwnChanges: true,
};
