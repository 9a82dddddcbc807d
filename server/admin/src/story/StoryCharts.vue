<script setup lang="ts">
import { getStoryTrend, type StoryDetail, type StoryTrend } from '@newsvane/shared/api/stories';
import type { Trend } from '@newsvane/shared/ui/chart/config';
import { computed } from 'vue';
import { seriesBySite } from '../charts/by-site';
import ChartPanel from '../charts/ChartPanel.vue';
import MeasurePicker from '../charts/MeasurePicker.vue';
import { curveName, curveOf, curvesOf } from '../charts/measures';
import { useCloseUp } from '../charts/use-close-up';
import { useMeasure } from '../charts/use-measure';
import { useZoom } from '../charts/use-zoom';
import { spanOf, spanRequest } from '../charts/zoom';
import Segmented from '../kit/Segmented.vue';
import { useQueryChoice } from '../kit/use-query';
import ListChart from './ListChart.vue';
import { t } from './messages';

const { story, whole, sites } = defineProps<{
  story: StoryDetail;
  whole: StoryTrend;
  sites: string[];
}>();

const SPLITS = ['sites', 'sum'] as const;

const choice = useMeasure(() => [whole], 'index', 'growth');
const split = useQueryChoice('split', SPLITS);
const zoom = useZoom();
const bounds = computed(() => spanOf(whole.axis));

const closeUp = useCloseUp(
  () => zoom.value,
  () => bounds.value,
  (call, span) =>
    call(getStoryTrend, { params: { id: story.id }, query: { ...spanRequest(span), site: sites } }),
);
const shown = computed(() => closeUp.value ?? whole);

const hasReadings = computed(() => whole.figures.length + whole.lists.length > 0);
const name = computed(() => curveName(choice.measure, choice.mode));

const trend = computed<Trend>(() => {
  const { measure, mode } = choice;
  // A total needs what came before the span, so it is cut from the whole.
  const source = mode === 'total' ? whole : shown.value;
  const isSummed = measure === 'index' || split.value === 'sum';
  return {
    axis: source.axis,
    series: isSummed
      ? [{ label: name.value, values: curveOf(source, measure, mode) }]
      : seriesBySite(curvesOf(source, measure, mode)),
    stacked: !isSummed,
    kind: mode === 'total' || (measure === 'index' && hasReadings.value) ? 'line' : 'bar',
  };
});
</script>

<template>
  <ChartPanel
    v-model:zoom="zoom"
    :title="t('trend')"
    :subject="`${story.title} · ${name}`"
    :trend
    :bounds
  >
    <MeasurePicker
      v-model:measure="choice.measure"
      v-model:mode="choice.mode"
      :available="choice.available"
    />
    <template #tools>
      <Segmented
        v-if="choice.measure !== 'index'"
        v-model="split"
        :label="t('split')"
        :options="SPLITS"
        :name="(one) => t(`split.${one}`)"
      />
    </template>
  </ChartPanel>
  <ListChart
    v-if="whole.lists.length > 0"
    v-model:zoom="zoom"
    :title="story.title"
    :trend="shown"
    :bounds
  />
</template>
