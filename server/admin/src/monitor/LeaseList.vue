<script setup lang="ts">
import type { ActiveLease } from '@newsvane/shared/api/monitor';
import Panel from '../kit/Panel.vue';
import { t } from './messages';

defineProps<{ leases: ActiveLease[] }>();

function nameOf({ kind, name, crawlId }: ActiveLease['collector']): string {
  if (crawlId !== null) return t('crawl', { id: crawlId });
  return kind === 'server' ? t('server') : name;
}
</script>

<template>
  <Panel :title="t('leases')" :flush="leases.length > 0">
    <p v-if="leases.length === 0" class="muted">{{ t('noLeases') }}</p>
    <ul v-else class="rows plain-list">
      <li v-for="{ collector, host, taskCount, urls } in leases" :key="host">
        <div class="grow">
          <strong>{{ nameOf(collector) }}</strong> · {{ host }}
          <p class="muted small">{{ urls[0] }}</p>
        </div>
        <span class="tag">{{ t('batch', { n: taskCount }) }}</span>
      </li>
    </ul>
  </Panel>
</template>
