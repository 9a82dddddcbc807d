<script setup lang="ts">
import type { StoryTrend } from '@newsvane/shared/api/stories';
import { formatDuration } from '@newsvane/shared/ui/format';
import TrendChart from '@newsvane/shared/ui/TrendChart.vue';
import { computed, ref } from 'vue';
import { chartOf, curveName, curvesOf, type Curve } from './curves';
import { t } from './messages';
import PeriodBar from './PeriodBar.vue';
import type { Period } from './periods';

const { trend } = defineProps<{ trend?: StoryTrend }>();
const period = defineModel<Period>('period', { required: true });

const HEIGHT = 190;

const curve = ref<Curve>('index');
const caption = computed(() => {
  if (!trend) return t('loading');
  const isPerStep = curve.value === 'index' || curve.value === 'articles';
  return isPerStep ? t('perStep', { step: formatDuration(trend.axis.stepMs) }) : t('runningTotal');
});
</script>

<template>
  <section class="stack chart">
    <div class="row">
      <select v-model="curve" :aria-label="t('curve')">
        <option v-for="one in curvesOf(trend)" :key="one" :value="one">{{ curveName(one) }}</option>
      </select>
      <span class="grow one-line fine">{{ caption }}</span>
      <PeriodBar v-model="period" />
    </div>
    <div :style="{ height: `${HEIGHT}px` }">
      <TrendChart
        v-if="trend"
        v-bind="chartOf(trend, curve)"
        :label="t('chart', { name: curveName(curve) })"
        :height="HEIGHT"
      />
    </div>
  </section>
</template>

<style scoped>
.chart {
  gap: 8px;
}

select {
  min-height: 28px;
  padding: 0 4px;
  border-color: var(--line);
  font-size: 12px;
  font-weight: 600;
}
</style>
