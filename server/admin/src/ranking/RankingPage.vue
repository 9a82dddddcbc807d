<script setup lang="ts">
import { listStories, STORY_SORTS } from '@newsvane/shared/api/stories';
import type { Trend } from '@newsvane/shared/ui/chart/config';
import { seriesColour } from '@newsvane/shared/ui/colours';
import { formatExact } from '@newsvane/shared/ui/format';
import { computed, ref, watch } from 'vue';
import ChartPanel from '../charts/ChartPanel.vue';
import { measureName } from '../charts/measures';
import { MOST_COMPARED } from '../compare/comparison';
import MergeDialog from '../corrections/MergeDialog.vue';
import ExportMenu from '../files/ExportMenu.vue';
import { rankingExport } from '../files/exports';
import Additions from '../kit/Additions.vue';
import EmptyRange from '../kit/EmptyRange.vue';
import Loaded from '../kit/Loaded.vue';
import PageHeader from '../kit/PageHeader.vue';
import Pager from '../kit/Pager.vue';
import Panel from '../kit/Panel.vue';
import ScopedLink from '../kit/ScopedLink.vue';
import ScopeFilter from '../kit/ScopeFilter.vue';
import SelectionBar from '../kit/SelectionBar.vue';
import { can } from '../kit/session';
import { useLoad } from '../kit/use-load';
import { usePaging, useQueryChoice } from '../kit/use-query';
import { useScope } from '../kit/use-scope';
import { t } from './messages';
import { CHARTED, PAGE_SIZE } from './ranking';
import RankingTable from './RankingTable.vue';

const { scope, request } = useScope();
const sort = useQueryChoice('sort', STORY_SORTS);
const paging = usePaging(PAGE_SIZE);

const ranking = useLoad(
  (call) =>
    call(listStories, {
      query: { ...request(), sort: sort.value, ...paging.value },
    }),
  { refreshMs: 60_000 },
);

const selected = ref<number[]>([]);
const isMerging = ref(false);
watch(scope, () => (selected.value = []));

const leaders = computed<Trend | undefined>(() => {
  if (!ranking.data?.stories.length) return undefined;
  const { axis, stories } = ranking.data;
  const series = stories.slice(0, CHARTED).map(({ title, sparkline }, row) => ({
    label: `${paging.value.offset + row + 1}. ${title}`,
    values: sparkline,
    colour: seriesColour(row),
  }));
  return { axis, series, kind: 'bar', stacked: true };
});

function onMerged(): void {
  selected.value = [];
  ranking.reload();
}
</script>

<template>
  <div class="stack">
    <PageHeader :title="t('title')" :description="t('about')"><ScopeFilter /></PageHeader>

    <Loaded v-slot="{ data }" :load="ranking">
      <EmptyRange v-if="data.total === 0" />
      <template v-else>
        <ChartPanel
          v-if="leaders"
          :key="JSON.stringify(scope)"
          :title="t('leaders', { n: leaders.series.length })"
          :trend="leaders"
          :height="240"
        />
        <Panel flush :title="t('count', { total: formatExact(data.total) })">
          <template #actions>
            <label class="check">
              <span class="muted small">{{ t('sort') }}</span>
              <select v-model="sort">
                <option v-for="option in STORY_SORTS" :key="option" :value="option">
                  {{ measureName(option) }}
                </option>
              </select>
            </label>
            <ExportMenu :lists="rankingExport({ ...request(), sort })" />
            <Additions place="ranking.actions" />
          </template>
          <RankingTable
            v-model:selected="selected"
            :ranking="data"
            :sort
            :first-place="paging.offset + 1"
          />
        </Panel>
        <Pager :total="data.total" :size="PAGE_SIZE" />
      </template>
    </Loaded>

    <SelectionBar v-model="selected">
      <ScopedLink
        v-if="selected.length <= MOST_COMPARED"
        class="button primary"
        to="/compare"
        :query="{ story: selected }"
      >
        {{ t('compare') }}
      </ScopedLink>
      <span v-else class="muted">{{ t('compareAtMost', { n: MOST_COMPARED }) }}</span>
      <button
        v-if="can('edit')"
        class="button"
        type="button"
        :disabled="selected.length < 2"
        @click="isMerging = true"
      >
        {{ t('merge') }}
      </button>
    </SelectionBar>
    <MergeDialog
      v-if="isMerging"
      :story-ids="selected"
      @done="onMerged"
      @close="isMerging = false"
    />
  </div>
</template>
