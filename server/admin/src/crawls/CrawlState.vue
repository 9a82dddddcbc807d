<script setup lang="ts">
import type { Crawl } from '@newsvane/shared/api/crawls';
import { computed } from 'vue';
import { t } from './messages';

const { crawl } = defineProps<{ crawl: Crawl }>();

const TONES = { running: 'good', held: 'warn', paused: 'warn', done: '', cancelled: '' };

const state = computed(() =>
  crawl.state === 'running' && crawl.report.pausedHosts.length > 0 ? 'held' : crawl.state,
);
</script>

<template>
  <span class="tag" :class="TONES[state]">{{ t(state) }}</span>
</template>
