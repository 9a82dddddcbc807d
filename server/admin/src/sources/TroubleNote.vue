<script setup lang="ts">
import type { Trouble } from '@newsvane/shared/ui/source-report';

defineProps<{ trouble: Trouble }>();
</script>

<template>
  <strong class="small">{{ trouble.reason }}</strong>
  <p class="small">{{ trouble.remedy }}</p>
  <p v-if="trouble.detail" class="detail small">{{ trouble.detail }}</p>
</template>

<style scoped>
.detail {
  color: var(--ink-soft);
  overflow-wrap: anywhere;
}
</style>
