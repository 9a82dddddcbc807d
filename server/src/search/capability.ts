import type { Capability } from '../capability';
import { searchStage } from './indexer';
import { searchRoutes } from './routes';
import { warmUp } from './warm-up';

export const searchCapability: Capability = {
  routes: searchRoutes,
  stages: [searchStage],
  run: warmUp,
};
