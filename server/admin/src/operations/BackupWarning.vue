<script setup lang="ts">
import { listBackups } from '@newsvane/shared/api/operations';
import { RouterLink } from 'vue-router';
import { useLoad } from '../kit/use-load';
import { t } from './messages';

const failure = useLoad(async (call) => (await call(listBackups, {})).backups[0]?.failure);
</script>

<template>
  <p v-if="failure.data" class="notice bad">
    {{ t('backupFailed', { failure: failure.data }) }}
    <RouterLink to="/data">{{ t('data') }}</RouterLink>
  </p>
</template>
