<script setup lang="ts">
import type { SourcePreview } from '@newsvane/shared/api/own-sources';
import { formatTime } from '@newsvane/shared/ui/format';
import FigureList from '../ui/FigureList.vue';
import FailureNotice from './FailureNotice.vue';
import { t } from './messages';

defineProps<{ preview: Extract<SourcePreview, { outcome: 'done' }> }>();
</script>

<template>
  <section class="card stack">
    <div class="row">
      <h2>{{ t('found', { n: preview.itemCount }) }}</h2>
      <span class="tag info">{{ t(`format.${preview.found.format}`) }}</span>
      <span class="grow one-line fine">{{ preview.found.url }}</span>
    </div>
    <p v-if="preview.isStale" class="notice warn">{{ t('stale') }}</p>
    <ol class="listed">
      <li v-for="item in preview.items" :key="item.url" class="row">
        <a class="grow one-line bare" :href="item.url" target="_blank" rel="noreferrer">
          {{ item.title ?? item.url }}
        </a>
        <span v-if="item.publishedAt" class="fine">{{ formatTime(item.publishedAt) }}</span>
      </li>
    </ol>
    <article v-if="preview.sample" class="sample">
      <p class="fine">{{ t('sample') }}</p>
      <h3>{{ preview.sample.title }}</h3>
      <p class="row fine">
        <span v-if="preview.sample.publishedAt">{{ formatTime(preview.sample.publishedAt) }}</span>
        <FigureList :totals="preview.sample.figures" :most="3" />
      </p>
      <p>{{ preview.sample.excerpt }}</p>
    </article>
    <FailureNotice v-else-if="preview.sampleFailure" :failure="preview.sampleFailure" />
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
