<script setup lang="ts">
import type { Risk } from '@newsvane/shared/api/watches';
import { computed } from 'vue';

const { risks } = defineProps<{ risks: Risk[] }>();

/** Each word once, with the first passage that has it. */
const distinct = computed(() =>
  risks.filter(({ word }, index) => risks.findIndex((risk) => risk.word === word) === index),
);
</script>

<template>
  <p v-if="distinct[0]" class="risk-note muted small">
    <span v-for="{ word, passage } in distinct" :key="word" class="tag bad" :title="passage">{{
      word
    }}</span>
    {{ distinct[0].passage }}
  </p>
</template>

<style scoped>
.tag {
  margin-right: 4px;
}
</style>
