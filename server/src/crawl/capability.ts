import type { Capability } from '../capability';

export const crawlCapability: Capability = {};
