<script setup lang="ts">
import type { StoryState } from '../api/stories';
import { stateName } from './words';

defineProps<{ state: StoryState }>();

const TONES: Partial<Record<StoryState, string>> = {
  new: 'info',
  rising: 'accent',
  ongoing: 'warn',
};
</script>

<template>
  <span class="tag" :class="TONES[state]">{{ stateName(state) }}</span>
</template>
