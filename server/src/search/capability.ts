import type { Capability } from '../capability';
import { searchStage } from './indexer';
import { searchRoutes } from './routes';

export const searchCapability: Capability = { routes: searchRoutes, stages: [searchStage] };
