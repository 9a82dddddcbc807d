<script setup lang="ts">
import { TOTAL_FIGURES } from '@newsvane/shared/api/figures';
import type { StorySummary } from '@newsvane/shared/api/stories';
import { formatCount, formatExact } from '@newsvane/shared/ui/format';
import { figureName, word } from '@newsvane/shared/ui/words';
import { computed } from 'vue';

const { story } = defineProps<{ story: StorySummary }>();

const figures = computed(() => TOTAL_FIGURES.filter((figure) => figure in story.totals));
</script>

<template>
  <dl v-if="figures.length > 0" class="totals">
    <div v-for="figure in figures" :key="figure" :class="figure">
      <dt class="fine">{{ figureName(figure) }}</dt>
      <dd class="total" :title="formatExact(story.totals[figure])">
        {{ formatCount(story.totals[figure]) }}
      </dd>
      <dd class="fine coverage">
        {{ word('coverage', { covered: story.coverage[figure] ?? 0, n: story.articleCount }) }}
      </dd>
    </div>
  </dl>
</template>

<style scoped>
.totals {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(80px, 1fr));
  gap: 8px;
  padding: 8px 12px;
  border-radius: var(--radius);
  background: var(--paper);
}

.total {
  font-size: 18px;
  font-weight: 650;
  line-height: 1.25;
}

.coverage {
  font-size: 11px;
}
</style>
