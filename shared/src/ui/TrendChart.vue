<script setup lang="ts">
import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  Filler,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
} from 'chart.js';
import { shallowRef, useTemplateRef, watchPostEffect } from 'vue';
import { backdrop } from './chart/backdrop';
import { chartData, chartOptions, type Trend } from './chart/config';
import { chartTheme } from './chart/theme';

Chart.register(BarController, BarElement, LineController, LineElement, PointElement);
Chart.register(CategoryScale, LinearScale, Filler, Legend, Tooltip);

const props = defineProps<
  Trend & {
    /** What the chart shows, for those who cannot see it. */
    label: string;
    height?: number;
  }
>();

const canvas = useTemplateRef('canvas');
const chart = shallowRef<Chart>();

watchPostEffect((onCleanup) => {
  if (!canvas.value) return;
  const theme = chartTheme();
  const drawn = new Chart(canvas.value, {
    type: props.kind ?? 'line',
    data: chartData(props, theme),
    options: chartOptions(props, theme),
    plugins: [backdrop(props)],
  }) as Chart;
  chart.value = drawn;
  onCleanup(() => drawn.destroy());
});

defineExpose({ chart });
</script>

<template>
  <div class="trend-chart" :style="{ height: `${height ?? 260}px` }">
    <canvas ref="canvas" role="img" :aria-label="label" />
  </div>
</template>

<style scoped>
.trend-chart {
  position: relative;
  min-width: 0;
}

canvas {
  position: absolute;
}
</style>
