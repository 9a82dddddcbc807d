<script setup lang="ts">
import type { BundledExtension } from '@newsvane/shared/api/browsers';
import CopyField from '../kit/CopyField.vue';
import DownloadButton from './DownloadButton.vue';
import { t } from './messages';
import MoreHelp from './MoreHelp.vue';
import StepList from './StepList.vue';

defineProps<{ browser: 'chrome' | 'edge'; extension: BundledExtension }>();

const isServerHere = ['127.0.0.1', 'localhost', '[::1]'].includes(location.hostname);
</script>

<template>
  <StepList>
    <li>
      <p>{{ t('unzip') }}</p>
      <DownloadButton build="chrome" :version="extension.version" />
    </li>
    <li>
      <p>{{ t('openAddress') }}</p>
      <CopyField :label="t('address')" :value="`${browser}://extensions`" />
    </li>
    <li>{{ t(`loadUnpacked.${browser}`) }}</li>
  </StepList>
  <MoreHelp v-if="isServerHere" :title="t('withoutDownload')">
    <p>{{ t('withoutDownloadText') }}</p>
    <CopyField :label="t('folder')" :value="extension.folders.chrome" />
  </MoreHelp>
  <MoreHelp :title="t('updating')">
    <p>{{ t('updating.chromium') }}</p>
  </MoreHelp>
</template>
