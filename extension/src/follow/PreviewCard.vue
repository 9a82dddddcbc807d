<script setup lang="ts">
import type { Harvest } from '@newsvane/shared/collect/ask';
import type { SentTaskResult } from '@newsvane/shared/api/tasks';
import { formatExact, formatTime } from '@newsvane/shared/ui/format';
import { figureName } from '@newsvane/shared/ui/words';
import { computed } from 'vue';
import FailureNotice from './FailureNotice.vue';
import { t } from './messages';

const { list, sample } = defineProps<{ list: Harvest; sample?: SentTaskResult }>();

const ROWS_SHOWN = 8;
const EXCERPT_LENGTH = 200;

const listed = computed(() => list.listed ?? []);
const read = computed(() => (sample?.outcome === 'done' ? sample : undefined));
const facts = computed(() => {
  const { publishedAt, source } = read.value?.article ?? {};
  const counts = (['views', 'comments'] as const).map((figure) => {
    const count = read.value?.readings?.[0]?.[figure];
    return count !== undefined && `${figureName(figure)} ${formatExact(Number(count))}`;
  });
  return [publishedAt && formatTime(publishedAt), source, ...counts].filter(Boolean).join(' · ');
});
</script>

<template>
  <section class="card stack">
    <div class="row">
      <h2>{{ t('found', { n: listed.length }) }}</h2>
      <template v-if="list.found">
        <span class="tag info">{{ t(`format.${list.found.format}`) }}</span>
        <span class="grow one-line fine">{{ list.found.url }}</span>
      </template>
    </div>
    <ol class="listed">
      <li v-for="row in listed.slice(0, ROWS_SHOWN)" :key="row.url" class="row">
        <a class="grow one-line bare" :href="row.url" target="_blank" rel="noreferrer">
          {{ row.title ?? row.url }}
        </a>
        <span v-if="row.publishedAt" class="fine">{{ formatTime(row.publishedAt) }}</span>
      </li>
    </ol>
    <article v-if="read?.article" class="sample">
      <p class="fine">{{ t('sample') }}</p>
      <h3>{{ read.article.title }}</h3>
      <p class="fine">{{ facts }}</p>
      <p>{{ read.article.body?.slice(0, EXCERPT_LENGTH) }}…</p>
    </article>
    <FailureNotice v-else-if="sample?.outcome === 'failed'" :failure="sample.failure" />
  </section>
</template>

<style scoped>
li {
  padding: 6px 0;
  border-top: 1px solid var(--line);
}

.sample {
  padding: 12px 16px;
  border-radius: var(--radius);
  background: var(--paper);
}

h3 {
  font: 700 16px / 1.6 var(--font-display);
}
</style>
