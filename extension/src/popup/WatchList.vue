<script setup lang="ts">
import type { StorySummary } from '@newsvane/shared/api/stories';
import { listWatches, type Watch } from '@newsvane/shared/api/watches';
import { shallowRef } from 'vue';
import type { Pairing } from '../settings';
import { t } from './messages';
import { useRemote } from './remote';
import WatchStories from './WatchStories.vue';

const { pairing } = defineProps<{ pairing: Pairing }>();
defineEmits<{ open: [story: StorySummary] }>();

const list = useRemote(
  pairing,
  () => null,
  async (api) => (await api(listWatches, {})).watches,
);
const shown = shallowRef<Watch>();
</script>

<template>
  <section v-if="list.value?.length" class="watches" :aria-label="t('watches')">
    <div class="row names">
      <h2>{{ t('watches') }}</h2>
      <button
        v-for="watch in list.value"
        :key="watch.id"
        class="button small"
        :aria-expanded="watch.id === shown?.id"
        @click="shown = watch.id === shown?.id ? undefined : watch"
      >
        <span class="name">{{ watch.name }}</span>
        <span v-if="watch.unread > 0" class="tag accent" :title="t('unread')">{{
          watch.unread
        }}</span>
      </button>
    </div>
    <WatchStories
      v-if="shown"
      :key="shown.id"
      :pairing
      :watch="shown"
      @read="list.reload"
      @open="$emit('open', $event)"
    />
  </section>
</template>

<style scoped>
.watches {
  border-bottom: 1px solid var(--line);
}

.names {
  flex-wrap: wrap;
  gap: 6px;
  padding: 8px 16px;
}

h2 {
  margin-right: 4px;
  font-size: 13px;
}

.name {
  overflow: hidden;
  max-width: 10em;
  text-overflow: ellipsis;
}

[aria-expanded='true'] {
  border-color: var(--ink);
}
</style>
