import type { Capability } from '../capability';

export const accountsCapability: Capability = {};
