<script setup lang="ts">
import { getWatchTrend } from '@newsvane/shared/api/watches';
import { formatCount, formatGrowth } from '@newsvane/shared/ui/format';
import { figureName } from '@newsvane/shared/ui/words';
import { computed, watch } from 'vue';
import ChartPanel from '../charts/ChartPanel.vue';
import MeasurePicker from '../charts/MeasurePicker.vue';
import { curveName } from '../charts/measures';
import { useMeasure } from '../charts/use-measure';
import Loaded from '../kit/Loaded.vue';
import StatStrip, { type Stat } from '../kit/StatStrip.vue';
import { useLoad } from '../kit/use-load';
import { useScope } from '../kit/use-scope';
import { chartOf, hasData } from '../trends/query-trends';
import { t } from './messages';

const { id, name, revision } = defineProps<{ id: number; name: string; revision: number }>();

const { openRequest } = useScope();
const trend = useLoad((call) => call(getWatchTrend, { params: { id }, query: openRequest() }), {
  refreshMs: 30_000,
});
watch(() => revision, trend.reload);

const choice = useMeasure(() => (trend.data ? [trend.data] : []), 'articles', 'growth');
const curve = computed(() => curveName(choice.measure, choice.mode));
const chart = computed(
  () => trend.data && chartOf([{ query: name, now: trend.data }], choice.measure, choice.mode),
);

const stats = computed((): Stat[] => {
  if (!trend.data) return [];
  const { articleCount, score, tones } = trend.data;
  return [
    { label: t('articles'), value: formatCount(articleCount) },
    ...(['views', 'comments'] as const).map((figure) => ({
      label: figureName(figure),
      value: formatGrowth(score.growth[figure]),
    })),
    ...(['negative', 'positive'] as const).map((tone) => ({
      label: t('marked', { tone: t(`only.${tone}`).toLowerCase() }),
      value: formatCount(tones[tone]),
    })),
  ];
});
</script>

<template>
  <Loaded v-slot="{ data }" :load="trend">
    <StatStrip :stats />
    <ChartPanel
      v-if="chart && hasData(data)"
      :title="curve"
      :subject="`${name} · ${curve}`"
      :trend="chart"
      :height="200"
    >
      <MeasurePicker
        v-model:measure="choice.measure"
        v-model:mode="choice.mode"
        :available="choice.available"
      />
    </ChartPanel>
  </Loaded>
</template>
