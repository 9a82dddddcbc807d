<script setup lang="ts">
import type { StoryTrend } from '@newsvane/shared/api/stories';
import { siteOfSource } from '@newsvane/shared/sites/names';
import type { Trend } from '@newsvane/shared/ui/chart/config';
import { distinctSiteColours } from '@newsvane/shared/ui/colours';
import { readingListName } from '@newsvane/shared/ui/names';
import { figureName } from '@newsvane/shared/ui/words';
import { computed } from 'vue';
import ChartPanel from '../charts/ChartPanel.vue';
import type { Span } from '../charts/zoom';
import Segmented from '../kit/Segmented.vue';
import { useQueryChoice } from '../kit/use-query';
import { t } from './messages';

const { trend } = defineProps<{ title: string; trend: StoryTrend; bounds: Span }>();
const zoom = defineModel<Span>('zoom');

const FIGURES = ['rank', 'heat'] as const;

const asked = useQueryChoice('lists', FIGURES);
const available = computed(() =>
  FIGURES.filter((name) => trend.lists.some((list) => list[name].some((value) => value !== null))),
);
const figure = computed(() =>
  available.value.length > 1 ? asked.value : (available.value[0] ?? 'rank'),
);

const drawn = computed<Trend>(() => {
  const colours = distinctSiteColours(
    trend.lists.map(({ list }) => siteOfSource(list.replace(/\/.*/, ''))),
  );
  const series = trend.lists
    .map((curves, index) => ({
      label: readingListName(curves.list),
      values: curves[figure.value],
      colour: colours[index],
    }))
    .filter(({ values }) => values.some((value) => value !== null));
  return { axis: trend.axis, series, ranks: figure.value === 'rank', legend: true };
});
</script>

<template>
  <ChartPanel
    v-model:zoom="zoom"
    :title="t('lists')"
    :subject="`${title} · ${figureName(figure)}`"
    :trend="drawn"
    :bounds
    :height="250"
  >
    <Segmented
      v-if="available.length > 1"
      v-model="asked"
      :label="t('listFigure')"
      :options="FIGURES"
      :name="figureName"
    />
  </ChartPanel>
</template>
