<script setup lang="ts">
import { ChartLine, SearchX } from '@lucide/vue';
import { computed } from 'vue';
import ChartPanel from '../charts/ChartPanel.vue';
import MeasurePicker from '../charts/MeasurePicker.vue';
import { curveName } from '../charts/measures';
import { useCloseUp } from '../charts/use-close-up';
import { useMeasure } from '../charts/use-measure';
import { useZoom } from '../charts/use-zoom';
import { spanOf, spanRequest } from '../charts/zoom';
import { MOST_COMPARED } from '../compare/comparison';
import EmptyState from '../kit/EmptyState.vue';
import Loaded from '../kit/Loaded.vue';
import PageHeader from '../kit/PageHeader.vue';
import Panel from '../kit/Panel.vue';
import ScopeFilter from '../kit/ScopeFilter.vue';
import { useLoad } from '../kit/use-load';
import { useQueryChoice, useQueryList } from '../kit/use-query';
import { useScope } from '../kit/use-scope';
import { faultOf } from '../search/faults';
import QueryFault from '../search/QueryFault.vue';
import GainTable from './GainTable.vue';
import { t } from './messages';
import { chartOf, hasData, loadQueryTrends } from './query-trends';
import QueryList from './QueryList.vue';

const { isAllTime, openRequest } = useScope();
const queries = useQueryList('q');
const against = useQueryChoice('against', ['nothing', 'before']);
const zoom = useZoom();

const readable = computed(() =>
  queries.value.filter((query) => !faultOf(query)).slice(0, MOST_COMPARED),
);
const trends = useLoad((call) =>
  loadQueryTrends(
    call,
    readable.value,
    openRequest(),
    against.value === 'before' && !isAllTime.value,
  ),
);

const loaded = computed(
  () => trends.data?.flatMap(({ now, before }) => (before ? [now, before] : [now])) ?? [],
);
const choice = useMeasure(() => loaded.value, 'articles', 'growth');
const name = computed(() => curveName(choice.measure, choice.mode));

const bounds = computed(() => loaded.value[0] && spanOf(loaded.value[0].axis));
const closeUp = useCloseUp(
  // A total needs what came before the span, and the period before has no such span.
  () => (choice.mode === 'growth' && against.value === 'nothing' ? zoom.value : undefined),
  () => bounds.value,
  (call, span) =>
    loadQueryTrends(call, readable.value, { ...openRequest(), ...spanRequest(span) }, false),
);
const chart = computed(() =>
  chartOf(closeUp.value ?? trends.data ?? [], choice.measure, choice.mode),
);
</script>

<template>
  <div class="stack">
    <PageHeader :title="t('title')" :description="t('about')"
      ><ScopeFilter offers-all
    /></PageHeader>
    <QueryList v-model="queries" />
    <QueryFault v-for="query in queries" :key="query" :query />

    <Loaded v-slot="{ data }" :load="trends">
      <Panel v-if="!chart"
        ><EmptyState :icon="ChartLine" :title="t('none')" :text="t('noneText')"
      /></Panel>
      <Panel v-else-if="!loaded.some(hasData)">
        <EmptyState :icon="SearchX" :title="t('nothing')">
          <button v-if="!isAllTime" class="button" type="button" @click="isAllTime = true">
            {{ t('allTime') }}
          </button>
        </EmptyState>
      </Panel>
      <template v-else>
        <ChartPanel
          v-model:zoom="zoom"
          :title="name"
          :subject="`${readable.join(' / ')} · ${name}`"
          :trend="chart"
          :bounds
          :height="340"
        >
          <label v-if="!isAllTime" class="check small">
            <input v-model="against" type="checkbox" true-value="before" false-value="nothing" />{{
              t('withBefore')
            }}
          </label>
          <MeasurePicker
            v-model:measure="choice.measure"
            v-model:mode="choice.mode"
            :available="choice.available"
          />
        </ChartPanel>
        <Panel flush><GainTable :trends="data" :measures="choice.available" /></Panel>
      </template>
    </Loaded>
  </div>
</template>
