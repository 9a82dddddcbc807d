<script setup lang="ts">
import type { StorySummary } from '@newsvane/shared/api/stories';
import { MAX_QUERY_LENGTH } from '@newsvane/shared/query/query';
import BrandMark from '@newsvane/shared/ui/BrandMark.vue';
import { formatRelative, formatTime } from '@newsvane/shared/ui/format';
import { word } from '@newsvane/shared/ui/words';
import { computed, defineAsyncComponent, onMounted, ref } from 'vue';
import browser from 'webextension-polyfill';
import { countQueued } from '../outbox/history';
import { togglePause, type Pairing } from '../settings';
import AppIcon from '../ui/AppIcon.vue';
import { common } from '../ui/messages';
import { settings, useStored } from '../ui/state';
import TroubleNotice from '../ui/TroubleNotice.vue';
import { t } from './messages';
import PeriodBar from './PeriodBar.vue';
import type { Period } from './periods';
import { useRanking } from './ranking';
import StoryRow from './StoryRow.vue';

const { pairing } = defineProps<{ pairing: Pairing }>();
const period = defineModel<Period>('period', { required: true });
defineEmits<{ open: [story: StorySummary] }>();

// These bring the adapters and the list of domains, which the first paint does without.
const ThisPage = defineAsyncComponent(() => import('./ThisPage.vue'));
const WatchList = defineAsyncComponent(() => import('./WatchList.vue'));
const SearchResults = defineAsyncComponent(() => import('./SearchResults.vue'));

const { ranking, request } = useRanking(pairing, period);
const queued = useStored(countQueued);
const query = ref('');

const tab = ref<{ id: number; url: string }>();
onMounted(async () => {
  const [{ id, url } = {}] = await browser.tabs.query({ active: true, currentWindow: true });
  if (id !== undefined && url?.startsWith('http')) tab.value = { id, url };
});

const pauseLabel = computed(() => t(settings.value.paused ? 'resume' : 'pause'));
const freshness = computed(() => {
  if (!ranking.value) return request.loading ? t('loading') : '';
  const time = formatRelative(ranking.value.fetchedAt);
  return t(request.loading ? 'refreshing' : 'updated', { time });
});
</script>

<template>
  <div>
    <header class="row">
      <BrandMark :size="22" />
      <h1>{{ word('product') }}</h1>
      <label class="row grow search">
        <AppIcon name="search" />
        <!-- v-model waits for an input method to finish composing. -->
        <input
          v-model.trim="query"
          type="search"
          class="grow"
          :maxlength="MAX_QUERY_LENGTH"
          :placeholder="t('search')"
          :aria-label="t('search')"
        />
      </label>
      <button name="pause" class="button quiet small" :title="pauseLabel" @click="togglePause">
        <AppIcon :name="settings.paused ? 'play' : 'pause'" />
      </button>
      <button
        class="button quiet small"
        :title="common('settings')"
        @click="browser.runtime.openOptionsPage()"
      >
        <AppIcon name="settings" />
      </button>
    </header>
    <p v-if="settings.paused" class="notice" role="status">{{ t('paused') }}</p>
    <TroubleNotice
      v-if="request.trouble"
      :trouble="request.trouble"
      :server-url="pairing.serverUrl"
      @retry="request.reload"
    >
      {{ ranking && t('stale', { time: formatTime(ranking.fetchedAt) }) }}
      {{ queued ? common('queued', { n: queued }) : '' }}
    </TroubleNotice>

    <main v-if="query"><SearchResults :pairing :query /></main>
    <main v-show="!query">
      <ThisPage v-if="tab" :pairing :tab-id="tab.id" :url="tab.url" @open="$emit('open', $event)" />
      <WatchList :pairing @open="$emit('open', $event)" />
      <div class="row heading">
        <h2 class="grow">{{ t('ranking') }}</h2>
        <PeriodBar v-model="period" />
      </div>
      <ol v-if="ranking?.stories.length" class="ranking">
        <li v-for="(story, index) in ranking.stories" :key="story.id">
          <StoryRow :story :place="index + 1" @click="$emit('open', story)" />
        </li>
      </ol>
      <div v-else-if="ranking" class="empty">
        <strong>{{ t('empty') }}</strong>
        <p class="muted">{{ t('emptyHint') }}</p>
      </div>
    </main>

    <footer class="row fine">
      <span class="grow" role="status">{{ freshness }}</span>
      <a :href="pairing.serverUrl" target="_blank">{{ common('openAdmin') }}</a>
    </footer>
  </div>
</template>

<style scoped>
h1 {
  font: 700 16px var(--font-display);
}

header .button {
  margin-left: -4px;
  padding: 0 5px;
}

.search {
  gap: 4px;
  margin: 0 4px 0 8px;
  padding: 0 8px;
  border-radius: 15px;
  background: var(--sunken);
  color: var(--ink-faint);
}

.search:focus-within {
  outline: 2px solid var(--info);
}

.search input {
  min-height: 30px;
  padding: 0;
  border: 0;
  outline: 0;
  background: none;
  color: var(--ink);
  font-size: 13px;
}

.heading {
  position: sticky;
  top: 0;
  padding: 10px 16px 8px;
  background: var(--surface);
}

h2 {
  font-size: 13px;
}

.empty {
  padding: 90px 56px 0;
  text-align: center;
  text-wrap: balance;
}

footer {
  padding: 6px 16px;
  border-top: 1px solid var(--line);
}
</style>
