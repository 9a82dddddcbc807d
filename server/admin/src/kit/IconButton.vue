<script setup lang="ts">
import type { Component } from 'vue';

defineProps<{ icon: Component; label: string }>();
</script>

<template>
  <button class="button quiet small" type="button" :title="label" :aria-label="label">
    <component :is="icon" />
  </button>
</template>

<style scoped>
.button.small {
  padding: 0 6px;
}
</style>
