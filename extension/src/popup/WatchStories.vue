<script setup lang="ts">
import type { StorySummary } from '@newsvane/shared/api/stories';
import { listWatchStories, markWatchRead, type Watch } from '@newsvane/shared/api/watches';
import { formatRelative } from '@newsvane/shared/ui/format';
import { word } from '@newsvane/shared/ui/words';
import type { Pairing } from '../settings';
import TroubleNotice from '../ui/TroubleNotice.vue';
import { t } from './messages';
import { useRemote } from './remote';

const { pairing, watch } = defineProps<{ pairing: Pairing; watch: Watch }>();
const emit = defineEmits<{ open: [story: StorySummary]; read: [] }>();

const FEWEST_SHOWN = 5;
const MOST_SHOWN = 50;

const isIncomplete = watch.searches.some(
  ({ failure, waitingForBrowser }) => failure ?? waitingForBrowser,
);
const latest = useRemote(
  pairing,
  () => watch.id,
  async (api, id) => {
    const limit = Math.min(Math.max(watch.unread, FEWEST_SHOWN), MOST_SHOWN);
    const { stories } = await api(listWatchStories, { params: { id }, query: { limit } });
    await api(markWatchRead, { params: { id } });
    emit('read');
    return stories;
  },
);
</script>

<template>
  <TroubleNotice
    v-if="latest.trouble"
    :trouble="latest.trouble"
    :server-url="pairing.serverUrl"
    @retry="latest.reload"
  />
  <button
    v-for="story in latest.value"
    :key="story.id"
    class="watched"
    @click="emit('open', story)"
  >
    <span class="title" :class="{ unread: story.unread }">{{ story.title }}</span>
    <span class="row fine">
      <span v-if="story.unread" class="tag accent">{{ t('unread') }}</span>
      <span>{{ formatRelative(story.lastAt) }}</span>
      <span>{{ word('outletCount', { n: story.sites.length }) }}</span>
    </span>
  </button>
  <p class="row fine end">
    <span class="grow">
      {{ isIncomplete ? t('searchSilent') : latest.value?.length === 0 ? t('nothingFound') : '' }}
    </span>
    <a :href="`${pairing.serverUrl}/watches/${watch.id}?range=7d`" target="_blank">{{
      t('openStory')
    }}</a>
  </p>
</template>

<style scoped>
.watched {
  display: grid;
  gap: 2px;
  width: 100%;
  padding: 7px 16px;
  border: 0;
  outline-offset: -2px;
  background: none;
  text-align: start;
  cursor: pointer;
}

.watched:hover {
  background: var(--paper);
}

.unread {
  font-weight: 600;
}

.end {
  padding: 2px 16px 8px;
}
</style>
