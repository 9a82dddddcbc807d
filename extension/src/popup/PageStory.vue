<script setup lang="ts">
import { findStoryOfPage, type StorySummary } from '@newsvane/shared/api/stories';
import { identify } from '@newsvane/shared/sites/identity';
import StateTag from '@newsvane/shared/ui/StateTag.vue';
import { computed, watchEffect } from 'vue';
import type { Pairing } from '../settings';
import SiteLabel from '../ui/SiteLabel.vue';
import FigureList from '../ui/FigureList.vue';
import { t } from './messages';
import { useRemote } from './remote';

const { pairing, url, isSent } = defineProps<{ pairing: Pairing; url: string; isSent: boolean }>();
defineEmits<{ open: [story: StorySummary] }>();

const REPORTS_SHOWN = 3;
const ANALYSIS_POLL_MS = 1000;

const page = computed(() => identify(url));
const found = useRemote(
  pairing,
  () => page.value.url,
  (api, address) => api(findStoryOfPage, { body: { url: address } }),
);
const story = computed(() => found.value?.story);

// An article that was just sent joins its story a moment later.
watchEffect((onCleanup) => {
  if (!isSent || story.value || found.loading || found.trouble) return;
  const timer = setTimeout(found.reload, ANALYSIS_POLL_MS);
  onCleanup(() => clearTimeout(timer));
});

const otherSites = computed(
  () => story.value?.sites.filter((site) => site !== page.value.site) ?? [],
);
const firstReports = computed(() =>
  otherSites.value
    .flatMap((site) => story.value?.articles.find((article) => article.site === site) ?? [])
    .slice(0, REPORTS_SHOWN),
);
</script>

<template>
  <template v-if="story">
    <button class="headline" @click="$emit('open', story)">{{ story.title }}</button>
    <p class="row fine">
      <StateTag v-if="story.state !== 'unknown'" :state="story.state" />
      <FigureList :totals="story.totals" :most="3" />
    </p>
    <h3 class="fine">
      {{ otherSites.length > 0 ? t('alsoReported', { n: otherSites.length }) : t('onlyHere') }}
    </h3>
    <ul v-if="firstReports.length > 0" class="reports">
      <li v-for="report in firstReports" :key="report.id">
        <SiteLabel class="fine" :site="report.site" />
        <a class="one-line bare" :href="report.url ?? undefined" target="_blank" rel="noreferrer">
          {{ report.title }}
        </a>
      </li>
    </ul>
  </template>
  <p v-else-if="found.value" class="fine">{{ t('noStory') }}</p>
</template>

<style scoped>
.headline {
  padding: 0;
  border: 0;
  background: none;
  font: 700 16px / 1.45 var(--font-display);
  text-align: start;
  cursor: pointer;
}

.headline:hover {
  color: var(--accent);
}

h3 {
  margin-top: 4px;
  padding-top: 6px;
  border-top: 1px solid var(--line);
  font-weight: 400;
}

.reports {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 2px 10px;
  font-size: 13px;
}

li {
  display: grid;
  grid-column: span 2;
  grid-template-columns: subgrid;
  align-items: baseline;
}
</style>
