import type { Capability } from '../capability';

export const articlesCapability: Capability = {};
