<script setup lang="ts">
import type { BundledExtension } from '@newsvane/shared/api/browsers';
import CopyField from '../kit/CopyField.vue';
import DownloadButton from './DownloadButton.vue';
import { t } from './messages';
import MoreHelp from './MoreHelp.vue';
import SigningSteps from './SigningSteps.vue';
import StepList from './StepList.vue';

defineProps<{ extension: BundledExtension }>();
</script>

<template>
  <StepList v-if="extension.signedCopy.exists">
    <li>
      <p>{{ t('getSigned') }}</p>
      <DownloadButton build="signed" :version="extension.version" />
    </li>
    <li>
      <p>{{ t('openAddress') }}</p>
      <CopyField :label="t('address')" value="about:addons" />
    </li>
    <li>{{ t('installFromFile') }}</li>
  </StepList>
  <template v-else>
    <StepList>
      <li>
        <p>{{ t('keepZipped') }}</p>
        <DownloadButton build="firefox" :version="extension.version" />
      </li>
      <li>
        <p>{{ t('openAddress') }}</p>
        <CopyField :label="t('address')" value="about:debugging#/runtime/this-firefox" />
      </li>
      <li>{{ t('loadTemporary') }}</li>
    </StepList>
    <MoreHelp :title="t('forEsr')">
      <StepList>
        <li>
          <p>{{ t('allowUnsigned') }}</p>
          <CopyField :label="t('preference')" value="xpinstall.signatures.required" />
        </li>
        <li>{{ t('installFromFile') }}</li>
      </StepList>
    </MoreHelp>
    <MoreHelp :title="t('forRelease')"><SigningSteps :extension /></MoreHelp>
  </template>
  <MoreHelp :title="t('updating')">
    <p>{{ t('updating.firefox') }}</p>
  </MoreHelp>
</template>
