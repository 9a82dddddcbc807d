<script setup lang="ts">
import { t } from './messages';
import { PERIODS, type Period } from './periods';

const period = defineModel<Period>({ required: true });
</script>

<template>
  <div class="periods" role="group" :aria-label="t('period')">
    <button
      v-for="one in PERIODS"
      :key="one"
      :value="one"
      :aria-pressed="one === period"
      @click="period = one"
    >
      {{ t(`period.${one}`) }}
    </button>
  </div>
</template>

<style scoped>
.periods {
  display: flex;
  padding: 2px;
  border-radius: 7px;
  background: var(--sunken);
}

button {
  padding: 2px 8px;
  border: 0;
  border-radius: 5px;
  background: none;
  color: var(--ink-soft);
  font-size: 12px;
  white-space: nowrap;
  cursor: pointer;
}

button[aria-pressed='true'] {
  background: var(--surface);
  box-shadow: 0 0 0 1px var(--line);
  color: var(--ink);
  font-weight: 600;
}
</style>
