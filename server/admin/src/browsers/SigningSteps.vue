<script setup lang="ts">
import type { BundledExtension } from '@newsvane/shared/api/browsers';
import CopyField from '../kit/CopyField.vue';
import ExternalLink from '../kit/ExternalLink.vue';
import { t } from './messages';
import StepList from './StepList.vue';

defineProps<{ extension: BundledExtension }>();

const COMMANDS = 'npm pkg set config.firefoxId=newsvane@your-team.example\nnpm run package';
</script>

<template>
  <p>{{ t('signing') }}</p>
  <StepList>
    <li>
      <p>{{ t('signing.build', { version: extension.version }) }}</p>
      <CopyField :label="t('commands')" :value="COMMANDS" :rows="2" />
    </li>
    <li>
      <p>{{ t('signing.submit', { version: extension.version }) }}</p>
      <ExternalLink href="https://addons.mozilla.org/developers/">{{
        t('developerHub')
      }}</ExternalLink>
    </li>
    <li>
      <p>{{ t('signing.offer') }}</p>
      <CopyField :label="t('signedFile')" :value="extension.signedCopy.file" />
    </li>
  </StepList>
</template>
