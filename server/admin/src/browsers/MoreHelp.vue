<script setup lang="ts">
defineProps<{ title: string }>();
</script>

<template>
  <details>
    <summary>{{ title }}</summary>
    <div class="stack tight"><slot /></div>
  </details>
</template>

<style scoped>
summary {
  color: var(--ink-soft);
  cursor: pointer;
}

div {
  margin: 8px 0 4px 4px;
  padding-left: 16px;
  border-left: 2px solid var(--line);
}
</style>
