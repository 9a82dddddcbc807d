<script setup lang="ts">
import type { TotalFigure } from '@newsvane/shared/api/figures';
import type { RankedStory } from '@newsvane/shared/api/stories';
import { formatCount, formatGrowth, UNKNOWN } from '@newsvane/shared/ui/format';
import { word } from '@newsvane/shared/ui/words';
import { t } from './messages';

defineProps<{ story: RankedStory; figure: TotalFigure }>();
</script>

<template>
  <span v-if="story.totals[figure] === undefined" class="muted" :title="word('unmeasured')">{{
    UNKNOWN
  }}</span>
  <template v-else>
    {{ formatGrowth(story.growth[figure]) }}
    <p class="muted small">{{ t('total', { total: formatCount(story.totals[figure]) }) }}</p>
    <p class="muted small">
      {{ word('coverage', { covered: story.coverage[figure] ?? 0, n: story.articleCount }) }}
    </p>
  </template>
</template>

<style scoped>
.small {
  font-size: 12px;
  font-weight: 400;
  line-height: 1.35;
}
</style>
