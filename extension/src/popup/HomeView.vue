<script setup lang="ts">
import type { StorySummary } from '@newsvane/shared/api/stories';
import BrandMark from '@newsvane/shared/ui/BrandMark.vue';
import { formatRelative, formatTime } from '@newsvane/shared/ui/format';
import { word } from '@newsvane/shared/ui/words';
import { computed } from 'vue';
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
import ThisPage from './ThisPage.vue';

const { pairing } = defineProps<{ pairing: Pairing }>();
const period = defineModel<Period>('period', { required: true });
defineEmits<{ open: [story: StorySummary] }>();

const { ranking, request } = useRanking(pairing, period);
const queued = useStored(countQueued);
const tab = useStored(async () => {
  const [active] = await browser.tabs.query({ active: true, currentWindow: true });
  const { id, url } = active ?? {};
  return id !== undefined && url?.startsWith('http') ? { id, url } : undefined;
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
      <h1 class="grow">{{ word('product') }}</h1>
      <button name="pause" class="button quiet small" @click="togglePause">
        <AppIcon :name="settings.paused ? 'play' : 'pause'" />{{ pauseLabel }}
      </button>
      <button class="button quiet small" @click="browser.runtime.openOptionsPage()">
        <AppIcon name="settings" />{{ common('settings') }}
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

    <main>
      <ThisPage v-if="tab" :pairing :tab-id="tab.id" :url="tab.url" @open="$emit('open', $event)" />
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
  gap: 3px;
  padding: 0 6px;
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
}

footer {
  padding: 6px 16px;
  border-top: 1px solid var(--line);
}
</style>
