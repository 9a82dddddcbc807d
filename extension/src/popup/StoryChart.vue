<script setup lang="ts">
import type { StoryTrend } from '@newsvane/shared/api/stories';
import { formatDuration } from '@newsvane/shared/ui/format';
import TrendChart from '@newsvane/shared/ui/TrendChart.vue';
import { computed, ref } from 'vue';
import ChoiceBar from './ChoiceBar.vue';
import { chartOf, curveName, curvesOf, type Curve } from './curves';
import { t } from './messages';
import PeriodBar from './PeriodBar.vue';
import type { Period } from './periods';

const { trend } = defineProps<{ trend?: StoryTrend }>();
const period = defineModel<Period>('period', { required: true });

const HEIGHT = 170;

const curve = ref<Curve>('index');
const caption = computed(() => {
  if (!trend) return t('loading');
  const isPerStep = curve.value === 'index' || curve.value === 'articles';
  return isPerStep ? t('perStep', { step: formatDuration(trend.axis.stepMs) }) : t('runningTotal');
});
</script>

<template>
  <section class="stack chart">
    <ChoiceBar
      v-model="curve"
      :label="t('curve')"
      :choices="curvesOf(trend)"
      :name-of="curveName"
    />
    <div :style="{ height: `${HEIGHT}px` }">
      <TrendChart
        v-if="trend"
        v-bind="chartOf(trend, curve)"
        :label="t('chart', { name: curveName(curve) })"
        :height="HEIGHT"
      />
    </div>
    <div class="row">
      <span class="grow fine">{{ caption }}</span>
      <PeriodBar v-model="period" />
    </div>
  </section>
</template>

<style scoped>
.chart {
  gap: 8px;
}
</style>
