import type { Capability } from '../capability';
import { warmUp } from '../warm-up';
import { rehearsals } from './rehearsals';
import { attentionRoutes } from './routes';

export const attentionCapability: Capability = {
  routes: attentionRoutes,
  run: warmUp(rehearsals),
};
