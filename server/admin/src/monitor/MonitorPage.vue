<script setup lang="ts">
import { getMonitor, TASK_STATES } from '@newsvane/shared/api/monitor';
import { formatExact } from '@newsvane/shared/ui/format';
import { computed } from 'vue';
import Loaded from '../kit/Loaded.vue';
import PageHeader from '../kit/PageHeader.vue';
import StatStrip, { type Stat } from '../kit/StatStrip.vue';
import { useLoad } from '../kit/use-load';
import { REFRESH_MS } from './describe';
import FailureGroups from './FailureGroups.vue';
import HostTable from './HostTable.vue';
import LeaseList from './LeaseList.vue';
import { t } from './messages';
import PaceChart from './PaceChart.vue';
import TaskTable from './TaskTable.vue';

const monitor = useLoad((call) => call(getMonitor, {}), { refreshMs: REFRESH_MS });

const stats = computed((): Stat[] => {
  if (!monitor.data) return [];
  const { queues, pagesPerMinute } = monitor.data;
  return [
    ...TASK_STATES.map((state) => ({ label: t(state), value: formatExact(queues[state]) })),
    { label: t('perMinute'), value: formatExact(pagesPerMinute.at(-1) ?? 0) },
  ];
});
</script>

<template>
  <div class="stack">
    <PageHeader :title="t('title')" :description="t('about')" />
    <Loaded v-slot="{ data }" :load="monitor">
      <p v-if="!data.serverCollects" class="notice warn">{{ t('serverOff') }}</p>
      <StatStrip :stats />
      <div class="columns">
        <div class="stack">
          <LeaseList :leases="data.leases" />
          <HostTable :hosts="data.hosts" @changed="monitor.reload" />
        </div>
        <div class="stack">
          <PaceChart :values="data.pagesPerMinute" />
          <FailureGroups :failures="data.failures" @retried="monitor.reload" />
        </div>
      </div>
      <TaskTable />
    </Loaded>
  </div>
</template>
