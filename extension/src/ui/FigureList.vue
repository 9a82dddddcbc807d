<script setup lang="ts">
import { TOTAL_FIGURES, type Totals } from '@newsvane/shared/api/figures';
import { formatCount, formatExact } from '@newsvane/shared/ui/format';
import { figureName } from '@newsvane/shared/ui/words';
import { computed } from 'vue';

const { totals, most } = defineProps<{ totals: Totals; most: number }>();

const figures = computed(() =>
  TOTAL_FIGURES.filter((figure) => totals[figure] !== undefined).slice(0, most),
);
</script>

<template>
  <span v-for="figure in figures" :key="figure" :title="formatExact(totals[figure])">
    {{ figureName(figure) }} {{ formatCount(totals[figure]) }}
  </span>
</template>
