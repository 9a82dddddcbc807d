import type { Capability } from '../capability';
import { attentionRoutes } from './routes';
import { attentionStage } from './stage';

export const attentionCapability: Capability = {
  routes: attentionRoutes,
  stages: [attentionStage],
};
