<script setup lang="ts">
import { formatCount, formatPeriod } from '@newsvane/shared/ui/format';
import { word } from '@newsvane/shared/ui/words';
import { computed } from 'vue';
import { daysOf, type DayRange } from './scope';

const { periods } = defineProps<{ periods: { from: string; to: string; articles: number }[] }>();
const emit = defineEmits<{ pick: [range: DayRange] }>();

const MOST_SHOWN = 6;

/** The latest and the fullest: one stray old article makes a period too. */
const shown = computed(() => {
  const fullest = periods.slice(1).toSorted((a, b) => b.articles - a.articles);
  const kept = new Set([periods[0], ...fullest.slice(0, MOST_SHOWN - 1)]);
  return periods.filter((period) => kept.has(period));
});
</script>

<template>
  <ul class="period-list plain-list">
    <li v-for="period in shown" :key="period.from">
      <button class="button" type="button" @click="emit('pick', daysOf(period))">
        {{ formatPeriod(period.from, period.to) }}
        <span class="muted small">{{ word('articles') }} {{ formatCount(period.articles) }}</span>
      </button>
    </li>
  </ul>
</template>

<style scoped>
.period-list {
  display: grid;
  gap: 6px;
}

button {
  justify-content: space-between;
  gap: 16px;
  width: 100%;
}
</style>
