<script setup lang="ts">
import { Download, Upload } from '@lucide/vue';
import {
  exportOpml,
  importOpml,
  MAX_OPML_LENGTH,
  type OpmlReport,
} from '@newsvane/shared/api/own-sources';
import { decodeHtml } from '@newsvane/shared/extract/decode';
import { ref, useTemplateRef } from 'vue';
import Modal from '../kit/Modal.vue';
import { api } from '../kit/session';
import { toast } from '../kit/toasts';
import { useAction } from '../kit/use-action';
import { explain } from './explanations';
import { t } from './messages';

defineProps<{ canExport: boolean }>();
const emit = defineEmits<{ imported: [] }>();

const picker = useTemplateRef('picker');
const report = ref<OpmlReport>();

const importing = useAction(
  async () => {
    const file = picker.value?.files?.[0];
    if (!picker.value || !file) return;
    // Or choosing the same file again would do nothing.
    picker.value.value = '';
    if (file.size > MAX_OPML_LENGTH) return toast(t('error.tooLarge'), 'bad');
    const { text: opml } = decodeHtml(new Uint8Array(await file.arrayBuffer()));
    report.value = await api(importOpml, { body: { opml } });
    emit('imported');
  },
  { explain },
);
</script>

<template>
  <input ref="picker" type="file" accept=".opml,.xml" hidden @change="importing.run()" />
  <button class="button" type="button" :disabled="importing.busy" @click="picker?.click()">
    <Upload />{{ t('importOpml') }}
  </button>
  <a v-if="canExport" class="button" :href="exportOpml.path" download
    ><Download />{{ t('exportOpml') }}</a
  >
  <Modal v-if="report" :title="t('importOpml')" @close="report = undefined">
    <p>{{ t('imported', { ...report, rejected: report.rejected.length }) }}</p>
    <ul v-if="report.rejected.length > 0" class="plain-list small">
      <li v-for="({ name, reason }, index) in report.rejected" :key="index" class="grow">
        <strong>{{ name }}</strong> <span class="muted">{{ reason }}</span>
      </li>
    </ul>
  </Modal>
</template>
