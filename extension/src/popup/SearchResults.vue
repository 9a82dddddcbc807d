<script setup lang="ts">
import { Problem } from '@newsvane/shared/api/problem';
import { search, type SearchResult } from '@newsvane/shared/api/search';
import { formatTime } from '@newsvane/shared/ui/format';
import MarkedText from '@newsvane/shared/ui/MarkedText.vue';
import { computed, ref, watch } from 'vue';
import type { Pairing } from '../settings';
import SiteLabel from '../ui/SiteLabel.vue';
import TroubleNotice from '../ui/TroubleNotice.vue';
import { t } from './messages';
import { useRemote } from './remote';

const { pairing, query } = defineProps<{ pairing: Pairing; query: string }>();

const TYPING_PAUSE_MS = 200;
const HITS_SHOWN = 30;

const asked = ref(query);
watch(
  () => query,
  (typed, _, onCleanup) => {
    const timer = setTimeout(() => (asked.value = typed), TYPING_PAUSE_MS);
    onCleanup(() => clearTimeout(timer));
  },
);

/** A query that cannot be read is the user's to correct, and no trouble with the server. */
const found = useRemote(
  pairing,
  () => asked.value,
  (api, q): Promise<SearchResult | Problem> =>
    api(search, { query: { q, fold: 'story', limit: HITS_SHOWN } }).catch((error: unknown) => {
      if (error instanceof Problem && error.status === 400) return error;
      throw error;
    }),
);
const result = computed(() => (found.value instanceof Problem ? undefined : found.value));

const summary = computed(() => {
  const reply = found.value;
  if (!reply) return t('loading');
  if (reply instanceof Problem) return t('badQuery', { reason: reply.message });
  if (reply.total === 0) return t('nothingFound');
  const words = reply.searchedWords?.join(' ');
  return words ? t('searchedWords', { words }) : t('found', { n: reply.total });
});
</script>

<template>
  <section class="results">
    <TroubleNotice
      v-if="found.trouble"
      :trouble="found.trouble"
      :server-url="pairing.serverUrl"
      @retry="found.reload"
    />
    <p v-else class="fine" role="status">{{ summary }}</p>
    <ol v-if="result">
      <li v-for="hit in result.hits" :key="hit.id">
        <a class="bare" :href="hit.url ?? undefined" target="_blank" rel="noreferrer">
          <MarkedText :text="hit.title" :marks="hit.titleMarks" />
        </a>
        <p class="snippet"><MarkedText :text="hit.snippet" :marks="hit.snippetMarks" /></p>
        <p class="row fine">
          <SiteLabel :site="hit.site" />
          <span>{{ formatTime(hit.newsTime) }}</span>
          <span v-if="hit.matchesInStory && hit.matchesInStory > 1">
            {{ t('inStory', { n: hit.matchesInStory }) }}
          </span>
        </p>
      </li>
    </ol>
  </section>
</template>

<style scoped>
.results {
  padding: 10px 16px 0;
}

ol {
  margin-top: 8px;
}

li {
  padding: 9px 0;
  border-top: 1px solid var(--line);
}

a {
  font-weight: 500;
}

.snippet {
  color: var(--ink-soft);
  font-size: 13px;
}
</style>
