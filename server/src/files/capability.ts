import type { Capability } from '../capability';
import { fileRoutes } from './routes';

export const filesCapability: Capability = { routes: fileRoutes };
