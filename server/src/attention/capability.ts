import type { Capability } from '../capability';

export const attentionCapability: Capability = {};
