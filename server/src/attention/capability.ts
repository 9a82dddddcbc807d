import type { Capability } from '../capability';
import { attentionRoutes } from './routes';

export const attentionCapability: Capability = {
  routes: attentionRoutes,
};
