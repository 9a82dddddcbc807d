<script setup lang="ts">
import { siteColour } from '@newsvane/shared/ui/colours';
import { siteName } from '@newsvane/shared/ui/names';

defineProps<{ site: string; colour?: string }>();
</script>

<template>
  <span class="site-label">
    <i class="dot" :style="{ background: colour ?? siteColour(site) }" />{{ siteName(site) }}
  </span>
</template>

<style scoped>
.site-label {
  display: inline-flex;
  align-items: center;
  gap: 5px;
}
</style>
