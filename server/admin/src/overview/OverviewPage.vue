<script setup lang="ts">
import { getOverview } from '@newsvane/shared/api/overview';
import { formatCount, formatPercent, formatPeriod } from '@newsvane/shared/ui/format';
import { computed } from 'vue';
import { seriesBySite, sumOf } from '../charts/by-site';
import ChartPanel from '../charts/ChartPanel.vue';
import Additions from '../kit/Additions.vue';
import BarList from '../kit/BarList.vue';
import EmptyRange from '../kit/EmptyRange.vue';
import Loaded from '../kit/Loaded.vue';
import PageHeader from '../kit/PageHeader.vue';
import Panel from '../kit/Panel.vue';
import ScopedLink from '../kit/ScopedLink.vue';
import ScopeFilter from '../kit/ScopeFilter.vue';
import { useLoad } from '../kit/use-load';
import { useScope } from '../kit/use-scope';
import CollectionHealth from './CollectionHealth.vue';
import { t } from './messages';
import StoryList from './StoryList.vue';
import SurgingWords from './SurgingWords.vue';

const MOST_LISTED = 6;

const { scope, request } = useScope();
const overview = useLoad((call) => call(getOverview, { query: request() }), { refreshMs: 60_000 });

const isEmpty = computed(() => overview.data?.articles === 0 && overview.data.top.length === 0);

const summary = computed(() => {
  const { from, to } = request();
  const period = formatPeriod(from, to);
  if (!overview.data || isEmpty.value) return period;
  const { articles, articlesBefore } = overview.data;
  const before = articlesBefore > 0 ? [t('before', { n: formatCount(articlesBefore) })] : [];
  return [period, t('articles', { n: formatCount(articles) }), ...before].join(' · ');
});

const bands = computed(() =>
  seriesBySite(overview.data?.volume.map(({ site, counts }) => ({ site, values: counts })) ?? []),
);

const shares = computed(() =>
  bands.value.map(({ label, colour, values }) => {
    const amount = sumOf(values);
    return { label, colour, amount, shown: formatPercent(amount / (overview.data?.articles || 1)) };
  }),
);
</script>

<template>
  <div class="stack">
    <PageHeader :title="t('title')" :description="summary"><ScopeFilter /></PageHeader>
    <div class="columns">
      <Loaded v-slot="{ data }" :load="overview">
        <EmptyRange v-if="isEmpty" />
        <template v-else>
          <Panel flush :title="t('top')">
            <template #actions
              ><ScopedLink class="small" to="/stories">{{
                t('wholeRanking')
              }}</ScopedLink></template
            >
            <StoryList :stories="data.top.slice(0, MOST_LISTED)" />
          </Panel>
          <Panel
            flush
            :title="t('rising')"
            :hint="data.rising.length > 0 ? t('risingHint') : t('noneRising')"
          >
            <StoryList :stories="data.rising.slice(0, MOST_LISTED)" />
          </Panel>
          <ChartPanel
            :key="JSON.stringify(scope)"
            :title="t('volume')"
            :trend="{ axis: data.axis, series: bands, kind: 'bar', stacked: true }"
          />
          <Additions place="overview.main" />
        </template>
      </Loaded>

      <div class="stack">
        <template v-if="overview.data && !isEmpty">
          <SurgingWords :words="overview.data.words" />
          <Panel v-if="shares.length > 0" :title="t('share')">
            <BarList v-slot="{ item }" :items="shares">{{ item.label }}</BarList>
          </Panel>
        </template>
        <CollectionHealth />
      </div>
    </div>
  </div>
</template>
