<script setup lang="ts" generic="Choice extends string">
defineProps<{ label: string; choices: Choice[]; nameOf: (choice: Choice) => string }>();
const chosen = defineModel<Choice>({ required: true });
</script>

<template>
  <div class="choices" role="group" :aria-label="label">
    <button
      v-for="choice in choices"
      :key="choice"
      :value="choice"
      :aria-pressed="choice === chosen"
      @click="chosen = choice"
    >
      {{ nameOf(choice) }}
    </button>
  </div>
</template>

<style scoped>
.choices {
  display: flex;
  flex-wrap: wrap;
  padding: 2px;
  border-radius: 7px;
  background: var(--sunken);
}

button {
  flex: auto;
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
