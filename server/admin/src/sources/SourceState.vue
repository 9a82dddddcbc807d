<script setup lang="ts">
import type { Source } from '@newsvane/shared/api/sources';
import { t } from './messages';

defineProps<{ state: Source['state'] }>();

const TONES = { off: '', waiting: 'info', ok: 'good', stale: 'warn', failing: 'bad' };
</script>

<template>
  <span class="tag" :class="TONES[state]">{{ t(`state.${state}`) }}</span>
</template>
