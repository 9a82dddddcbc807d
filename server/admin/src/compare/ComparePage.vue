<script setup lang="ts">
import { GitCompareArrows, Plus } from '@lucide/vue';
import { computed, ref } from 'vue';
import ChartPanel from '../charts/ChartPanel.vue';
import MeasurePicker from '../charts/MeasurePicker.vue';
import { curveName } from '../charts/measures';
import { useMeasure } from '../charts/use-measure';
import { useZoom } from '../charts/use-zoom';
import EmptyState from '../kit/EmptyState.vue';
import Loaded from '../kit/Loaded.vue';
import PageHeader from '../kit/PageHeader.vue';
import Panel from '../kit/Panel.vue';
import Segmented from '../kit/Segmented.vue';
import { useLoad } from '../kit/use-load';
import { useQueryChoice, useQueryList } from '../kit/use-query';
import PickStoryDialog from '../picker/PickStoryDialog.vue';
import CompareTable from './CompareTable.vue';
import { ALIGNMENTS, comparedTrend, loadComparison, MOST_COMPARED } from './comparison';
import { t } from './messages';

const alignment = useQueryChoice('align', ALIGNMENTS);
const zoom = useZoom();
const isAdding = ref(false);

const asked = useQueryList('story');
const ids = computed(() =>
  asked.value
    .filter((id) => /^[1-9]\d{0,14}$/.test(id))
    .slice(0, MOST_COMPARED)
    .map(Number),
);

const comparison = useLoad((call) => loadComparison(call, ids.value, alignment.value));
const members = computed(() => comparison.data?.members ?? []);
const choice = useMeasure(() => members.value.map((member) => member.trend), 'index', 'total');
const trend = computed(
  () => comparison.data && comparedTrend(comparison.data, choice.measure, choice.mode),
);
const shownIds = computed(() => members.value.map(({ askedId }) => askedId));

function show(chosen: number[]): void {
  asked.value = chosen.map(String);
}
</script>

<template>
  <div class="stack">
    <PageHeader :title="t('title')" :description="t('about')">
      <Segmented
        v-model="alignment"
        :label="t('align')"
        :options="ALIGNMENTS"
        :name="(name) => t(`align.${name}`)"
      />
      <button
        class="button primary"
        type="button"
        :disabled="members.length >= MOST_COMPARED"
        @click="isAdding = true"
      >
        <Plus />{{ t('add') }}
      </button>
    </PageHeader>

    <Loaded :load="comparison">
      <p v-if="!comparison.loading && members.length < ids.length" class="notice warn">
        {{ t('missing', { n: ids.length - members.length }) }}
      </p>
      <template v-if="trend">
        <ChartPanel
          v-model:zoom="zoom"
          :title="curveName(choice.measure, choice.mode)"
          :trend
          :height="360"
        >
          <MeasurePicker
            v-model:measure="choice.measure"
            v-model:mode="choice.mode"
            :available="choice.available"
          />
        </ChartPanel>
        <Panel flush>
          <CompareTable
            :members
            @remove="(removed) => show(shownIds.filter((id) => id !== removed))"
          />
        </Panel>
      </template>
      <Panel v-else
        ><EmptyState :icon="GitCompareArrows" :title="t('none')" :text="t('noneText')"
      /></Panel>
    </Loaded>

    <PickStoryDialog
      v-if="isAdding"
      :title="t('add')"
      :confirm="t('add')"
      :except="members.map(({ story }) => story.id)"
      :submit="async (id) => show([...shownIds, id])"
      @close="isAdding = false"
    />
  </div>
</template>
