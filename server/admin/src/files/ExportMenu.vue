<script setup lang="ts">
import { Download } from '@lucide/vue';
import type { ExportFormat } from '@newsvane/shared/api/files';
import Dropdown from '../kit/Dropdown.vue';
import type { ExportableList } from './exports';
import { t } from './messages';

defineProps<{ lists: ExportableList[] }>();

const FORMATS: Record<ExportFormat, string> = { xlsx: 'Excel', csv: 'CSV', jsonl: 'JSONL' };
</script>

<template>
  <Dropdown v-slot="{ close }" :label="t('export')" :icon="Download">
    <div class="stack tight">
      <p v-for="{ name, href } in lists" :key="name" class="row">
        <strong class="grow">{{ t(`list.${name}`) }}</strong>
        <a
          v-for="(label, format) in FORMATS"
          :key="format"
          class="button small"
          :href="href(format)"
          download
          :aria-label="t('exportAs', { list: t(`list.${name}`), format: label })"
          @click="close"
        >
          {{ label }}
        </a>
      </p>
    </div>
  </Dropdown>
</template>
