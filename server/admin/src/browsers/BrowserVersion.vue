<script setup lang="ts">
import type { PairedBrowser } from '@newsvane/shared/api/browsers';
import { t } from './messages';

defineProps<{ browser: PairedBrowser }>();
</script>

<template>
  <span class="row">
    {{ browser.version ?? '—' }}
    <span v-if="browser.requiredUpdate" class="tag bad">
      {{ t(`required.${browser.requiredUpdate}`) }}
    </span>
    <span v-else-if="browser.availableUpdate" class="tag">
      {{ t(`available.${browser.availableUpdate}`) }}
    </span>
  </span>
</template>

<style scoped>
.tag {
  white-space: normal;
}
</style>
