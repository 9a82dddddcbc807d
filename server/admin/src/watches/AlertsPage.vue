<script setup lang="ts">
import { Bell } from '@lucide/vue';
import { listAlerts } from '@newsvane/shared/api/alerts';
import { listWatches } from '@newsvane/shared/api/watches';
import { RouterLink } from 'vue-router';
import EmptyState from '../kit/EmptyState.vue';
import ExternalLink from '../kit/ExternalLink.vue';
import Loaded from '../kit/Loaded.vue';
import PageHeader from '../kit/PageHeader.vue';
import Pager from '../kit/Pager.vue';
import Panel from '../kit/Panel.vue';
import TimeAgo from '../kit/TimeAgo.vue';
import { useLoad } from '../kit/use-load';
import { usePaging } from '../kit/use-query';
import { t } from './messages';

const PAGE_SIZE = 30;

const paging = usePaging(PAGE_SIZE);
const history = useLoad(
  async (call) => {
    const [reply, { watches }] = await Promise.all([
      call(listAlerts, { query: paging.value }),
      call(listWatches, {}),
    ]);
    return { ...reply, names: new Map(watches.map(({ id, name }) => [id, name])) };
  },
  { refreshMs: 15_000 },
);
</script>

<template>
  <div class="stack">
    <PageHeader :title="t('alerts')" :description="t('alertsAbout')" />
    <Loaded v-slot="{ data: { alerts, total, names } }" :load="history">
      <Panel flush>
        <EmptyState v-if="alerts.length === 0" :icon="Bell" :title="t('noAlerts')">
          <RouterLink class="button" to="/watches/new">{{ t('add') }}</RouterLink>
        </EmptyState>
        <ul v-else class="rows plain-list">
          <li v-for="alert in alerts" :key="alert.id">
            <div class="grow">
              <p class="row small">
                <RouterLink v-if="alert.watchId" :to="`/watches/${alert.watchId}?range=7d`">{{
                  names.get(alert.watchId)
                }}</RouterLink>
                <span v-else class="tag warn">{{ t('brokenSource') }}</span>
                <TimeAgo class="muted" :time="alert.createdAt" />
                <ExternalLink :href="alert.url">{{ t('original') }}</ExternalLink>
              </p>
              <RouterLink
                class="headline"
                :to="alert.storyId ? `/stories/${alert.storyId}` : '/sources'"
                >{{ alert.title }}</RouterLink
              >
              <p v-for="line in alert.lines" :key="line" class="muted small">{{ line }}</p>
            </div>
          </li>
        </ul>
      </Panel>
      <Pager :total :size="PAGE_SIZE" />
    </Loaded>
  </div>
</template>
