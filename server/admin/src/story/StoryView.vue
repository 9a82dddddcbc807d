<script setup lang="ts">
import { getStoryTrend, type StoryDetail } from '@newsvane/shared/api/stories';
import { formatIndex } from '@newsvane/shared/ui/format';
import Additions from '../kit/Additions.vue';
import Loaded from '../kit/Loaded.vue';
import Panel from '../kit/Panel.vue';
import ScopeFilter from '../kit/ScopeFilter.vue';
import Segmented from '../kit/Segmented.vue';
import { useLoad } from '../kit/use-load';
import { useQueryChoice } from '../kit/use-query';
import { useScope } from '../kit/use-scope';
import IndexParts from '../ranking/IndexParts.vue';
import { t } from './messages';
import StoryArticles from './StoryArticles.vue';
import StoryCharts from './StoryCharts.vue';
import StoryHeader from './StoryHeader.vue';
import StoryOrigin from './StoryOrigin.vue';

const { story } = defineProps<{ story: StoryDetail }>();
const emit = defineEmits<{ changed: [] }>();

const PERIODS = ['life', 'scope'] as const;

const { scope, request } = useScope();
const period = useQueryChoice('period', PERIODS);

const trend = useLoad((call) =>
  call(getStoryTrend, {
    params: { id: story.id },
    query: period.value === 'life' ? {} : request(),
  }),
);
</script>

<template>
  <StoryHeader :story @changed="emit('changed')" />
  <div class="row">
    <Segmented
      v-model="period"
      :label="t('period')"
      :options="PERIODS"
      :name="(name) => t(`period.${name}`)"
    />
    <ScopeFilter v-if="period === 'scope'" />
  </div>
  <div class="columns">
    <Loaded v-slot="{ data }" :load="trend">
      <StoryCharts :story :whole="data" :sites="period === 'life' ? [] : scope.sites" />
    </Loaded>
    <div class="aside stack">
      <StoryOrigin :articles="story.articles" />
      <Panel
        v-if="trend.data"
        :title="t('index', { index: formatIndex(trend.data.score.index) })"
        :hint="t(`period.${period}`)"
      >
        <IndexParts :parts="trend.data.score.indexParts" />
      </Panel>
    </div>
    <div class="stack">
      <Additions place="story.main" :given="{ story }" />
      <StoryArticles :story @changed="emit('changed')" />
    </div>
  </div>
</template>

<style scoped>
/* In one column, where it began comes before the long list of reports. */
@media (width >= 1100px) {
  .columns {
    grid-template-rows: auto 1fr;
  }

  .aside {
    grid-row: span 2;
  }
}
</style>
