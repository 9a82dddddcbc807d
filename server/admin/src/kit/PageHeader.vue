<script setup lang="ts">
import { word } from '@newsvane/shared/ui/words';
import { watchEffect } from 'vue';

const { title } = defineProps<{ title: string; description?: string }>();

watchEffect(() => {
  document.title = `${title} · ${word('product')}`;
});
</script>

<template>
  <header class="page-header">
    <div class="heading">
      <slot name="above" />
      <h1>{{ title }}</h1>
      <p v-if="description" class="muted">{{ description }}</p>
      <slot name="below" />
    </div>
    <div v-if="$slots.default" class="row"><slot /></div>
  </header>
</template>

<style scoped>
.page-header {
  display: flex;
  flex-wrap: wrap;
  align-items: flex-end;
  justify-content: space-between;
  gap: 12px 24px;
}

.heading {
  display: grid;
  flex: 1 1 320px;
  grid-template-columns: minmax(0, 1fr);
  gap: 4px;
  min-width: 0;
}

h1 {
  font: 700 clamp(22px, 2.4vw, 28px) / 1.35 var(--font-display);
}
</style>
