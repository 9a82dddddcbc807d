import type { Capability } from '../capability';
import { storiesStage } from './assigner';

export const storiesCapability: Capability = { stages: [storiesStage] };
