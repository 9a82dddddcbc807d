import type { Capability } from '../capability';
import { articleRoutes } from './routes';

export const articlesCapability: Capability = { routes: articleRoutes };
