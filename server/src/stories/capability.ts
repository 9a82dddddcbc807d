import type { Capability } from '../capability';
import { storyRoutes } from './routes';

export const storiesCapability: Capability = { routes: storyRoutes };
