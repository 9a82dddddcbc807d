import type { Capability } from '../capability';
import { storiesStage } from './assigner';
import { storyRoutes } from './routes';

export const storiesCapability: Capability = { routes: storyRoutes, stages: [storiesStage] };
