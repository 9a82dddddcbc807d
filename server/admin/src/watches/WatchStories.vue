<script setup lang="ts">
import { SearchX } from '@lucide/vue';
import { listWatchStories, WATCH_FILTERS } from '@newsvane/shared/api/watches';
import { watch } from 'vue';
import EmptyState from '../kit/EmptyState.vue';
import Loaded from '../kit/Loaded.vue';
import Pager from '../kit/Pager.vue';
import Panel from '../kit/Panel.vue';
import { useLoad } from '../kit/use-load';
import { usePaging, useQueryChoice } from '../kit/use-query';
import { useScope } from '../kit/use-scope';
import { t } from './messages';
import WatchedStory from './WatchedStory.vue';

const { id, revision } = defineProps<{ id: number; revision: number }>();
defineEmits<{ marked: [] }>();

const PAGE_SIZE = 20;

const { openRequest, isAllTime } = useScope();
const only = useQueryChoice('only', WATCH_FILTERS);
const paging = usePaging(PAGE_SIZE);
const list = useLoad(
  (call) =>
    call(listWatchStories, {
      params: { id },
      query: { ...openRequest(), ...paging.value, only: only.value },
    }),
  { refreshMs: 15_000 },
);
watch(() => revision, list.reload);
</script>

<template>
  <Loaded v-slot="{ data: { total, stories } }" :load="list">
    <Panel :title="t('stories')" flush>
      <template #actions>
        <select v-model="only" :aria-label="t('show')">
          <option v-for="filter in WATCH_FILTERS" :key="filter" :value="filter">
            {{ t(`only.${filter}`) }}
          </option>
        </select>
      </template>
      <EmptyState v-if="stories.length === 0" :icon="SearchX" :title="t('nothing')">
        <button v-if="!isAllTime" class="button" type="button" @click="isAllTime = true">
          {{ t('allTime') }}
        </button>
      </EmptyState>
      <ul v-else class="rows plain-list">
        <li v-for="story in stories" :key="story.id">
          <WatchedStory :watch-id="id" :story @marked="$emit('marked')" />
        </li>
      </ul>
    </Panel>
    <Pager :total :size="PAGE_SIZE" />
  </Loaded>
</template>
