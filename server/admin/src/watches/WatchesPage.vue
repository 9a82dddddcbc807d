<script setup lang="ts">
import { Plus, Radar } from '@lucide/vue';
import { listWatches } from '@newsvane/shared/api/watches';
import { RouterLink } from 'vue-router';
import EmptyState from '../kit/EmptyState.vue';
import Loaded from '../kit/Loaded.vue';
import PageHeader from '../kit/PageHeader.vue';
import Panel from '../kit/Panel.vue';
import { useLoad } from '../kit/use-load';
import { channelName } from './channels/fields';
import { t } from './messages';
import { silentSites } from './searches';

const list = useLoad((call) => call(listWatches, {}), { refreshMs: 15_000 });
</script>

<template>
  <div class="stack">
    <PageHeader :title="t('title')" :description="t('about')">
      <RouterLink class="button primary" to="/watches/new"><Plus />{{ t('add') }}</RouterLink>
    </PageHeader>
    <Loaded v-slot="{ data: { watches } }" :load="list">
      <Panel flush>
        <EmptyState
          v-if="watches.length === 0"
          :icon="Radar"
          :title="t('none')"
          :text="t('noneText')"
        />
        <ul v-else class="rows plain-list">
          <li v-for="watch in watches" :key="watch.id">
            <div class="grow">
              <RouterLink class="headline" :to="`/watches/${watch.id}?range=7d`">{{
                watch.name
              }}</RouterLink>
              <p class="row muted small">
                <code v-if="watch.query">{{ watch.query }}</code>
                <span v-else>{{ t('follows') }}</span>
                <span v-if="watch.searchSites.length > 0">{{
                  t('searching', { n: watch.searchSites.length })
                }}</span>
                <span>{{ watch.channels.map(channelName).join(' · ') || t('noChannel') }}</span>
                <span v-if="silentSites(watch).length > 0" class="tag warn">{{
                  t('searchTrouble')
                }}</span>
                <span v-if="watch.paused" class="tag">{{ t('paused') }}</span>
              </p>
            </div>
            <span v-if="watch.unread > 0" class="tag accent">{{
              t('unread', { n: watch.unread })
            }}</span>
          </li>
        </ul>
      </Panel>
    </Loaded>
  </div>
</template>
