<script setup lang="ts">
import { Inbox } from '@lucide/vue';
import type { Component } from 'vue';

defineProps<{ title: string; text?: string; icon?: Component }>();
</script>

<template>
  <div class="empty-state">
    <component :is="icon ?? Inbox" class="icon" :stroke-width="1.4" />
    <strong>{{ title }}</strong>
    <p v-if="text" class="muted">{{ text }}</p>
    <div v-if="$slots.default" class="row"><slot /></div>
  </div>
</template>

<style scoped>
.empty-state {
  display: grid;
  justify-items: center;
  gap: 6px;
  padding: 48px 16px;
  text-align: center;
}

.icon {
  width: 36px;
  height: 36px;
  color: var(--line-strong);
}

strong {
  font-size: 16px;
}

p {
  max-width: 34em;
}

.row {
  justify-content: center;
  margin-top: 8px;
}
</style>
