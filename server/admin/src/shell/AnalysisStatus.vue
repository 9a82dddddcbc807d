<script setup lang="ts">
import { getStatus } from '@newsvane/shared/api/articles';
import { formatCount } from '@newsvane/shared/ui/format';
import { useLoad } from '../kit/use-load';
import { t } from './messages';

const status = useLoad((call) => call(getStatus, {}), { refreshMs: 10_000 });
</script>

<template>
  <p v-if="status.data?.pending" class="notice info small">
    {{ t('pending', { n: formatCount(status.data.pending) }) }}
  </p>
</template>
