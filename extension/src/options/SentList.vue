<script setup lang="ts">
import { formatExact, formatRelative } from '@newsvane/shared/ui/format';
import { computed, ref } from 'vue';
import { HISTORY_LENGTH, readHistory } from '../outbox/history';
import CaptureStatus from '../ui/CaptureStatus.vue';
import SiteLabel from '../ui/SiteLabel.vue';
import { useStored } from '../ui/state';
import { t } from './messages';

const PAGE_SIZE = 30;

const history = useStored(readHistory);
const filter = ref('');
const shown = ref(PAGE_SIZE);
const matching = computed(() => {
  const wanted = filter.value.trim().toLowerCase();
  return (history.value ?? []).filter(({ title }) => title.toLowerCase().includes(wanted));
});
</script>

<template>
  <section id="sent" class="card stack">
    <div class="row">
      <h2 class="grow">{{ t('history') }}</h2>
      <input
        v-if="history?.length"
        v-model="filter"
        type="search"
        :placeholder="t('filter')"
        :aria-label="t('filter')"
      />
    </div>
    <p class="fine">{{ t('historyHint', { n: formatExact(HISTORY_LENGTH) }) }}</p>
    <ul v-if="matching.length > 0">
      <li v-for="record in matching.slice(0, shown)" :key="record.receipt" class="row">
        <div class="grow">
          <a class="bare" :href="record.url" target="_blank" rel="noreferrer">{{ record.title }}</a>
          <p class="fine">
            <SiteLabel :site="record.site" /> · {{ formatRelative(record.capturedAt) }}
            <template v-if="record.reason"> · {{ record.reason }}</template>
          </p>
        </div>
        <CaptureStatus :record />
      </li>
    </ul>
    <p v-else-if="history" class="notice">{{ t(history.length > 0 ? 'noMatch' : 'empty') }}</p>
    <button v-if="matching.length > shown" class="button" @click="shown += PAGE_SIZE">
      {{ t('more') }}
    </button>
  </section>
</template>

<style scoped>
li {
  padding: 9px 0;
  border-top: 1px solid var(--line);
}
</style>
