<script setup lang="ts">
import { TOTAL_FIGURES } from '@newsvane/shared/api/figures';
import type { SourcePreview } from '@newsvane/shared/api/own-sources';
import type { SourceSelectors } from '@newsvane/shared/api/tasks';
import { formatCount, formatTime } from '@newsvane/shared/ui/format';
import { explainTrouble } from '@newsvane/shared/ui/source-report';
import { figureName } from '@newsvane/shared/ui/words';
import { computed } from 'vue';
import ExternalLink from '../kit/ExternalLink.vue';
import TimeAgo from '../kit/TimeAgo.vue';
import { t } from './messages';
import TroubleNote from './TroubleNote.vue';

const { preview, selectors } = defineProps<{
  preview: SourcePreview;
  selectors: SourceSelectors;
}>();

const sample = computed(() => (preview.outcome === 'done' ? preview.sample : undefined));
const figures = computed(() =>
  TOTAL_FIGURES.flatMap((figure) => {
    const value = sample.value?.figures[figure];
    return value === undefined ? [] : `${figureName(figure)} ${formatCount(value)}`;
  }),
);
const unread = computed(() =>
  (['views', 'comments'] as const).filter(
    (name) => selectors[name] && sample.value?.figures[name] === undefined,
  ),
);
</script>

<template>
  <div v-if="preview.outcome === 'failed'" class="notice bad">
    <TroubleNote :trouble="explainTrouble(preview.failure)" />
  </div>
  <section v-else class="preview stack tight">
    <p class="row">
      <span class="tag good">{{ t(`format.${preview.found.format}`) }}</span>
      <strong class="grow">{{ preview.found.title }}</strong>
      <span v-if="preview.itemCount > 0" class="muted small">{{
        t('items', { n: preview.itemCount })
      }}</span>
    </p>
    <div v-if="preview.isStale" class="notice warn">
      <TroubleNote :trouble="explainTrouble('stale')" />
    </div>
    <ul v-if="preview.items.length > 0" class="plain-list items">
      <li v-for="{ url, title, publishedAt } in preview.items" :key="url">
        <ExternalLink class="grow" :href="url">{{ title ?? url }}</ExternalLink>
        <TimeAgo v-if="publishedAt" class="muted small" :time="publishedAt" />
      </li>
    </ul>

    <div class="sample">
      <p class="muted small">{{ t('sample') }}</p>
      <div v-if="preview.sampleFailure" class="notice warn">
        <TroubleNote :trouble="explainTrouble(preview.sampleFailure)" />
      </div>
      <template v-if="sample">
        <strong>{{ sample.title }}</strong>
        <p class="row small">
          <span v-if="sample.publishedAt">{{ formatTime(sample.publishedAt) }}</span>
          <span v-else-if="sample.excerpt" class="tag warn">{{ t('noTime') }}</span>
          <span v-for="figure in figures" :key="figure" class="tag info">{{ figure }}</span>
        </p>
        <p class="muted small">{{ sample.excerpt }}</p>
        <p v-for="name in unread" :key="name" class="notice warn small">
          {{ t('noCount', { name: t(`selector.${name}`) }) }}
        </p>
      </template>
    </div>
  </section>
</template>

<style scoped>
.preview {
  padding: 12px 14px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
}

.items li {
  display: flex;
  align-items: baseline;
  gap: 12px;
}

.sample {
  display: grid;
  gap: 4px;
  padding-top: 10px;
  border-top: 1px solid var(--line);
}
</style>
