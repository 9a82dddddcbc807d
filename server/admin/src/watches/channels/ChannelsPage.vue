<script setup lang="ts">
import { Plus, Send } from '@lucide/vue';
import { listChannels, listDeliveries } from '@newsvane/shared/api/channels';
import { ref } from 'vue';
import EmptyState from '../../kit/EmptyState.vue';
import Loaded from '../../kit/Loaded.vue';
import PageHeader from '../../kit/PageHeader.vue';
import Pager from '../../kit/Pager.vue';
import Panel from '../../kit/Panel.vue';
import { useLoad } from '../../kit/use-load';
import { usePaging } from '../../kit/use-query';
import ChannelDialog from './ChannelDialog.vue';
import ChannelRow from './ChannelRow.vue';
import DeliveryRow from './DeliveryRow.vue';
import { t } from './messages';

const PAGE_SIZE = 20;

const paging = usePaging(PAGE_SIZE);
const isAdding = ref(false);
const all = useLoad(
  async (call) => {
    const [own, sent] = await Promise.all([
      call(listChannels, {}),
      call(listDeliveries, { query: paging.value }),
    ]);
    return { ...own, ...sent };
  },
  { refreshMs: 5000 },
);
</script>

<template>
  <div class="stack">
    <PageHeader :title="t('title')" :description="t('about')">
      <button class="button primary" type="button" @click="isAdding = true">
        <Plus />{{ t('add') }}
      </button>
    </PageHeader>
    <Loaded v-slot="{ data: { channels, deliveries, total } }" :load="all">
      <Panel flush>
        <EmptyState
          v-if="channels.length === 0"
          :icon="Send"
          :title="t('none')"
          :text="t('noneText')"
        />
        <ul v-else class="rows plain-list">
          <ChannelRow
            v-for="channel in channels"
            :key="channel.id"
            :channel
            @changed="all.reload"
          />
        </ul>
      </Panel>
      <Panel v-if="channels.length > 0" :title="t('deliveries')" flush>
        <EmptyState v-if="deliveries.length === 0" :title="t('noDeliveries')" />
        <ul v-else class="deliveries rows plain-list">
          <DeliveryRow
            v-for="delivery in deliveries"
            :key="delivery.id"
            :delivery
            :channel="channels.find(({ id }) => id === delivery.channelId)"
            @changed="all.reload"
          />
        </ul>
      </Panel>
      <Pager :total :size="PAGE_SIZE" />
    </Loaded>
    <ChannelDialog v-if="isAdding" @saved="all.reload" @close="isAdding = false" />
  </div>
</template>
