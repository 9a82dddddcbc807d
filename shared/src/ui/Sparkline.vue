<script setup lang="ts">
import { computed } from 'vue';
import type { Series } from '../api/stories';
import { runsOf } from './chart/runs';

const {
  values,
  width = 96,
  height = 28,
} = defineProps<{ values: Series; width?: number; height?: number }>();

const INSET = 2;
const floor = computed(() => height - INSET);

/** One shape for each measured stretch; between them only the dotted floor shows. */
const shapes = computed(() => {
  const peak = Math.max(...values.map((value) => value ?? 0)) || 1;
  const stepWidth = (width - 2 * INSET) / Math.max(values.length - 1, 1);
  const x = (step: number): string => (INSET + step * stepWidth).toFixed(1);
  const y = (value: number): string =>
    (floor.value - (Math.max(value, 0) / peak) * (floor.value - INSET)).toFixed(1);

  return runsOf(values, (value) => value !== null).map(([first, last]) => {
    const points = values
      .slice(first, last + 1)
      .map((value, i) => `${x(first + i)},${y(value ?? 0)}`);
    const line = `M${points.join('L')}h0`;
    return { line, area: `${line}V${floor.value}H${x(first)}Z`, isPoint: first === last };
  });
});
</script>

<template>
  <svg class="sparkline" :width :height :viewBox="`0 0 ${width} ${height}`" aria-hidden="true">
    <path class="floor" :d="`M${INSET},${floor}H${width - INSET}`" />
    <g v-for="({ line, area, isPoint }, index) in shapes" :key="index">
      <path class="area" :d="area" />
      <path class="line" :d="line" :stroke-width="isPoint ? 3.5 : 1.5" />
    </g>
  </svg>
</template>

<style scoped>
.sparkline {
  display: block;
  flex: none;
  color: var(--accent);
}

.floor {
  stroke: var(--line-strong);
  stroke-dasharray: 1 3;
}

.area {
  fill: currentColor;
  opacity: 0.12;
}

.line {
  fill: none;
  stroke: currentColor;
  stroke-linecap: round;
  stroke-linejoin: round;
}
</style>
