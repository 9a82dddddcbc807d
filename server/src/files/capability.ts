import type { Capability } from '../capability';

export const filesCapability: Capability = {};
