<script setup lang="ts">
defineProps<{
  title?: string;
  hint?: string;
  /** For a table, which reaches the edges. */
  flush?: boolean;
}>();
</script>

<template>
  <section class="panel">
    <header v-if="title" class="row spread">
      <div>
        <h2>{{ title }}</h2>
        <p v-if="hint" class="muted small">{{ hint }}</p>
      </div>
      <div v-if="$slots.actions" class="row"><slot name="actions" /></div>
    </header>
    <div :class="flush ? 'flush' : 'body'"><slot /></div>
  </section>
</template>

<style scoped>
.panel {
  --inset: 18px;
  min-width: 0;
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--surface);
}

header {
  padding: 14px var(--inset) 0;
}

h2 {
  font-size: 15px;
}

.body {
  padding: 14px var(--inset) 16px;
}

header + .body {
  padding-top: 10px;
}

.flush {
  position: relative;
  overflow-x: auto;
  border-radius: inherit;
}

header + .flush {
  margin-top: 8px;
}

@media (width < 720px) {
  .panel {
    --inset: 12px;
  }
}
</style>
