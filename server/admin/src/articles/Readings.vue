<script setup lang="ts">
import { FIGURES } from '@newsvane/shared/api/figures';
import type { ArticleDetail } from '@newsvane/shared/api/reader';
import { formatCount, formatExact, formatShortTime } from '@newsvane/shared/ui/format';
import { readingListName } from '@newsvane/shared/ui/names';
import { figureName } from '@newsvane/shared/ui/words';
import { computed } from 'vue';
import Panel from '../kit/Panel.vue';
import { t } from './messages';

const { readings } = defineProps<{ readings: ArticleDetail['readings'] }>();

const columns = computed(() =>
  FIGURES.filter((figure) => readings.some(({ figures }) => figures[figure] !== undefined)),
);
const hasSeveralLists = computed(
  () => new Set(readings.flatMap(({ list }) => list ?? [])).size > 1,
);

/** A list and a counter that were read in the same minute share a row. */
const rows = computed(() => {
  const byMinute = new Map<string, ArticleDetail['readings'][number]>();
  for (const reading of readings) {
    const key = `${reading.observedAt.slice(0, 16)} ${hasSeveralLists.value ? reading.list : ''}`;
    byMinute.set(key, {
      ...reading,
      figures: { ...byMinute.get(key)?.figures, ...reading.figures },
    });
  }
  return [...byMinute.values()].reverse();
});
</script>

<template>
  <Panel v-if="readings.length === 0" :title="t('readings')" :hint="t('noReadings')" />
  <Panel v-else flush :title="t('readings')" :hint="t('latestFirst')">
    <div class="scroller" tabindex="0" role="region" :aria-label="t('readings')">
      <table class="table compact">
        <thead>
          <tr>
            <th>{{ t('observedAt') }}</th>
            <th v-for="figure in columns" :key="figure" class="number">{{ figureName(figure) }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="({ observedAt, list, figures }, index) in rows" :key="index">
            <th scope="row">
              {{ formatShortTime(observedAt) }}
              <p v-if="list && hasSeveralLists" class="muted">{{ readingListName(list) }}</p>
            </th>
            <td
              v-for="figure in columns"
              :key="figure"
              class="number"
              :title="formatExact(figures[figure])"
            >
              {{ formatCount(figures[figure]) }}
            </td>
          </tr>
        </tbody>
      </table>
    </div>
  </Panel>
</template>
