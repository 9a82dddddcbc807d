<script setup lang="ts">
import type { Marks } from '@newsvane/shared/api/search';
import { computed } from 'vue';

const { text, marks } = defineProps<{ text: string; marks: Marks }>();

/** Plain and marked pieces alternate. */
const pieces = computed(() =>
  [0, ...marks.flat()].map((from, index, cuts) => text.slice(from, cuts[index + 1])),
);
</script>

<template>
  <component :is="index % 2 ? 'mark' : 'span'" v-for="(piece, index) in pieces" :key="index">{{
    piece
  }}</component>
</template>

<style scoped>
mark {
  background: none;
  color: var(--accent);
  font-weight: 600;
}
</style>
