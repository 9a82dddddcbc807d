import type { Capability } from '../capability';

export const storiesCapability: Capability = {};
