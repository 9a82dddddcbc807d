<script setup lang="ts" generic="Value extends string">
defineProps<{ label: string; options: readonly Value[]; name: (value: Value) => string }>();
const chosen = defineModel<Value>();
</script>

<template>
  <div class="segmented" role="group" :aria-label="label">
    <button
      v-for="option in options"
      :key="option"
      type="button"
      :aria-pressed="option === chosen"
      @click="chosen = option"
    >
      {{ name(option) }}
    </button>
  </div>
</template>

<style scoped>
.segmented {
  display: inline-flex;
  flex-wrap: wrap;
  padding: 2px;
  border-radius: var(--radius);
  background: var(--sunken);
}

button {
  min-height: var(--segment-height, 26px);
  padding: 0 10px;
  border: 0;
  border-radius: 4px;
  background: none;
  color: var(--ink-soft);
  font-size: 13px;
  white-space: nowrap;
  cursor: pointer;
}

button[aria-pressed='true'] {
  background: var(--raised);
  box-shadow: 0 0 0 1px var(--line);
  color: var(--ink);
  font-weight: 600;
}
</style>
