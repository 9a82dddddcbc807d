<script setup lang="ts">
import { listSources, type Source } from '@newsvane/shared/api/sources';
import { computed } from 'vue';
import EmptyState from '../kit/EmptyState.vue';
import Loaded from '../kit/Loaded.vue';
import { common } from '../kit/messages';
import PageHeader from '../kit/PageHeader.vue';
import Panel from '../kit/Panel.vue';
import Segmented from '../kit/Segmented.vue';
import SiteLabel from '../kit/SiteLabel.vue';
import { useLoad } from '../kit/use-load';
import { useQueryChoice } from '../kit/use-query';
import { troubleOf } from './describe';
import { t } from './messages';
import SourceRow from './SourceRow.vue';

const VIEWS = ['all', 'on', 'trouble'] as const;
type View = (typeof VIEWS)[number];

const BELONGS: Record<View, (source: Source) => unknown> = {
  all: () => true,
  on: (source) => source.enabled,
  trouble: troubleOf,
};

const view = useQueryChoice('show', VIEWS);
const load = useLoad((call) => call(listSources, {}), { refreshMs: 10_000 });

function sourcesIn(name: View): Source[] {
  return load.data?.sources.filter(BELONGS[name]) ?? [];
}

const bySite = computed(() => {
  const shown = sourcesIn(view.value);
  const sites = new Set(shown.map(({ site }) => site));
  return [...sites].map((site) => ({ site, sources: shown.filter((one) => one.site === site) }));
});
</script>

<template>
  <div class="stack">
    <PageHeader :title="t('title')" :description="t('about')">
      <Segmented
        v-model="view"
        :label="t('show')"
        :options="VIEWS"
        :name="(name) => `${t(`show.${name}`)} ${sourcesIn(name).length}`"
      />
    </PageHeader>

    <Loaded :load>
      <Panel flush>
        <EmptyState v-if="bySite.length === 0" :title="t('noneShown')" />
        <table v-else class="table">
          <thead>
            <tr>
              <th>{{ t('list') }}</th>
              <th>{{ t('health') }}</th>
              <th class="wide-only">{{ t('lastRun') }}</th>
              <th class="wide-only">{{ t('nextRun') }}</th>
              <th>{{ t('schedule') }}</th>
              <th class="wide-only">
                <span class="visually-hidden">{{ common('actions') }}</span>
              </th>
            </tr>
          </thead>
          <tbody v-for="{ site, sources } in bySite" :key="site">
            <tr class="site">
              <th colspan="6" scope="rowgroup"><SiteLabel :site /></th>
            </tr>
            <SourceRow v-for="source in sources" :key="source.id" :source @changed="load.reload" />
          </tbody>
        </table>
      </Panel>
    </Loaded>
  </div>
</template>

<style scoped>
.table .site th {
  padding-block: 6px;
  background: var(--paper);
  font-weight: 600;
}
</style>
