<script setup lang="ts">
import { Download } from '@lucide/vue';
import { downloadExtension } from '@newsvane/shared/api/browsers';
import { pathOf } from '@newsvane/shared/api/client';
import type { RequestOf } from '@newsvane/shared/api/endpoint';
import { t } from './messages';

defineProps<{ build: RequestOf<typeof downloadExtension>['params']['build']; version: string }>();
</script>

<template>
  <a class="button" :href="pathOf(downloadExtension, { params: { build } })" download>
    <Download />{{ t(`download.${build}`, { version }) }}
  </a>
</template>
