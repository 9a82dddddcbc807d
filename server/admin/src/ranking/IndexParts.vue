<script setup lang="ts">
import { TOTAL_FIGURES } from '@newsvane/shared/api/figures';
import type { RankedStory } from '@newsvane/shared/api/stories';
import { formatIndex } from '@newsvane/shared/ui/format';
import { computed } from 'vue';
import { measureName } from '../charts/measures';
import BarList from '../kit/BarList.vue';
import { t } from './messages';

const { parts } = defineProps<{ parts: RankedStory['indexParts'] }>();

const items = computed(() =>
  (['outlets', 'lists', ...TOTAL_FIGURES] as const)
    .map((part) => ({ part, amount: parts[part] ?? 0, shown: formatIndex(parts[part]) }))
    .filter(({ amount }) => amount !== 0)
    .toSorted((a, b) => b.amount - a.amount),
);
</script>

<template>
  <p v-if="items.length === 0" class="muted">{{ t('noPoints') }}</p>
  <div v-else class="stack tight">
    <BarList v-slot="{ item }" :items>{{ measureName(item.part) }}</BarList>
    <ul class="plain-list muted small">
      <li v-if="parts.outlets">{{ t('rule.outlets') }}</li>
      <li v-if="parts.lists">{{ t('rule.lists') }}</li>
      <li v-if="TOTAL_FIGURES.some((figure) => parts[figure])">{{ t('rule.figures') }}</li>
    </ul>
  </div>
</template>
