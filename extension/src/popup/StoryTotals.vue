<script setup lang="ts">
import { TOTAL_FIGURES, type TotalFigure } from '@newsvane/shared/api/figures';
import type { StorySummary } from '@newsvane/shared/api/stories';
import { formatCount, formatExact } from '@newsvane/shared/ui/format';
import { figureName, word } from '@newsvane/shared/ui/words';
import { computed } from 'vue';
import { t } from './messages';

const { story } = defineProps<{ story: StorySummary }>();

const figures = computed(() => TOTAL_FIGURES.filter((figure) => figure in story.totals));

function coverageOf(figure: TotalFigure): { covered: number; n: number } {
  return { covered: story.coverage[figure] ?? 0, n: story.articleCount };
}
</script>

<template>
  <dl v-if="figures.length > 0" class="totals">
    <div v-for="figure in figures" :key="figure" :class="figure">
      <dt class="fine">{{ figureName(figure) }}</dt>
      <dd class="total" :title="formatExact(story.totals[figure])">
        {{ formatCount(story.totals[figure]) }}
      </dd>
      <dd class="fine coverage" :title="word('coverage', coverageOf(figure))">
        {{ t('coverage', coverageOf(figure)) }}
      </dd>
    </div>
  </dl>
</template>

<style scoped>
.totals {
  display: flex;
  flex-wrap: wrap;
  gap: 8px 6px;
  padding: 8px 12px;
  border-radius: var(--radius);
  background: var(--paper);
}

.totals > div {
  flex: auto;
}

.total {
  font-size: 15px;
  font-weight: 650;
  line-height: 1.35;
}

.coverage {
  font-size: 11px;
}
</style>
