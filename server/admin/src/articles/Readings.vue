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
</script>

<template>
  <Panel v-if="readings.length === 0" :title="t('readings')" :hint="t('noReadings')" />
  <Panel v-else flush :title="t('readings')" :hint="t('readingCount', { n: readings.length })">
    <div class="scroller" tabindex="0" role="region" :aria-label="t('readings')">
      <table class="table small">
        <thead>
          <tr>
            <th>{{ t('observedAt') }}</th>
            <th v-for="figure in columns" :key="figure" class="number">{{ figureName(figure) }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="({ observedAt, list, figures }, index) in readings.toReversed()" :key="index">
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

<style scoped>
.scroller {
  max-height: 380px;
  overflow: auto;
  outline-offset: -2px;
}

.table :is(th, td) {
  padding: 4px 5px;
  white-space: nowrap;
}

thead th {
  position: sticky;
  top: 0;
  background: var(--surface);
}
</style>
