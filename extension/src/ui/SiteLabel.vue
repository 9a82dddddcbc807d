<script setup lang="ts">
import { siteColour } from '@newsvane/shared/ui/colours';
import { siteName } from '@newsvane/shared/ui/names';

defineProps<{ site: string }>();
</script>

<template>
  <span class="site" :style="{ '--colour': siteColour(site) }">{{ siteName(site) }}</span>
</template>

<style scoped>
.site {
  white-space: nowrap;
}

.site::before {
  content: '';
  display: inline-block;
  width: 7px;
  height: 7px;
  margin: 0 6px 1px 0;
  border-radius: 50%;
  background: var(--colour);
}
</style>
