<script setup lang="ts">
import { Plus, Stethoscope } from '@lucide/vue';
import { listSources, type Source } from '@newsvane/shared/api/sources';
import { groupBy } from '@newsvane/shared/values/collections';
import { computed, ref } from 'vue';
import ActionsHeading from '../kit/ActionsHeading.vue';
import EmptyState from '../kit/EmptyState.vue';
import Loaded from '../kit/Loaded.vue';
import PageHeader from '../kit/PageHeader.vue';
import Panel from '../kit/Panel.vue';
import Segmented from '../kit/Segmented.vue';
import { can } from '../kit/session';
import SiteLabel from '../kit/SiteLabel.vue';
import { useLoad } from '../kit/use-load';
import { useQueryChoice } from '../kit/use-query';
import CheckDialog from './CheckDialog.vue';
import { troubleOf } from './describe';
import { t } from './messages';
import OpmlButtons from './OpmlButtons.vue';
import OwnSourceDialog from './OwnSourceDialog.vue';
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

const dialog = ref<'add' | 'check'>();

/** The user's own sources are one group, which has no site. */
const bySite = computed(() => groupBy(sourcesIn(view.value), ({ own, site }) => (own ? '' : site)));
</script>

<template>
  <div class="stack">
    <PageHeader :title="t('title')" :description="t('about')">
      <template v-if="can('edit')">
        <OpmlButtons
          :can-export="sourcesIn('all').some(({ own }) => own)"
          @imported="load.reload"
        />
        <button class="button" type="button" :disabled="!load.data" @click="dialog = 'check'">
          <Stethoscope />{{ t('check') }}
        </button>
        <button class="button primary" type="button" @click="dialog = 'add'">
          <Plus />{{ t('add') }}
        </button>
      </template>
    </PageHeader>
    <OwnSourceDialog v-if="dialog === 'add'" @saved="load.reload" @close="dialog = undefined" />
    <CheckDialog
      v-if="dialog === 'check'"
      :sources="sourcesIn('all')"
      @close="dialog = undefined"
    />

    <div>
      <Segmented
        v-model="view"
        :label="t('show')"
        :options="VIEWS"
        :name="(name) => `${t(`show.${name}`)} ${sourcesIn(name).length}`"
      />
    </div>

    <Loaded :load>
      <Panel flush>
        <EmptyState v-if="bySite.size === 0" :title="t('noneShown')" />
        <table v-else class="table">
          <thead>
            <tr>
              <th>{{ t('list') }}</th>
              <th>{{ t('health') }}</th>
              <th class="wide-only">{{ t('lastRun') }}</th>
              <th class="wide-only">{{ t('nextRun') }}</th>
              <th>{{ t('schedule') }}</th>
              <ActionsHeading />
            </tr>
          </thead>
          <tbody v-for="[site, sources] in bySite" :key="site">
            <tr class="site">
              <th colspan="6" scope="rowgroup">
                <SiteLabel v-if="site" :site /><template v-else>{{ t('ownSources') }}</template>
              </th>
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
