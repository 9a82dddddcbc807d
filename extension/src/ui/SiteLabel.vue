<script setup lang="ts">
import { siteName } from '@newsvane/shared/sites/names';
import { siteColour } from '@newsvane/shared/ui/colours';
import { language } from '@newsvane/shared/ui/i18n';

defineProps<{ site: string }>();
</script>

<template>
  <span class="site" :style="{ '--colour': siteColour(site) }">{{ siteName(site, language) }}</span>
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
