<script lang="ts">
import { ref } from 'vue';

const TICK_MS = 30_000;
const tick = ref(0);
setInterval(() => tick.value++, TICK_MS);
</script>

<script setup lang="ts">
import { formatRelative, formatTime } from '@newsvane/shared/ui/format';
import { common } from './messages';

defineProps<{ time: string | null }>();
</script>

<template>
  <time v-if="time" :key="tick" :datetime="time" :title="formatTime(time)">{{
    formatRelative(time)
  }}</time>
  <span v-else class="muted">{{ common('never') }}</span>
</template>
