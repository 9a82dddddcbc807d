<script setup lang="ts">
import { ScrollText } from '@lucide/vue';
import { listAuditLog, type AuditEntry } from '@newsvane/shared/api/team';
import { formatTime } from '@newsvane/shared/ui/format';
import EmptyState from '../kit/EmptyState.vue';
import Loaded from '../kit/Loaded.vue';
import PageHeader from '../kit/PageHeader.vue';
import Pager from '../kit/Pager.vue';
import Panel from '../kit/Panel.vue';
import { useLoad } from '../kit/use-load';
import { usePaging } from '../kit/use-query';
import { describeChange } from './change-messages';
import { t } from './messages';

const PAGE_SIZE = 50;

const paging = usePaging(PAGE_SIZE);
const log = useLoad((call) => call(listAuditLog, { query: paging.value }));

function detailsOf({ action, details }: AuditEntry): string {
  const fields = Object.entries(details).map(([name, value]) => `${name}: ${String(value)}`);
  return [action, ...fields].join(' · ');
}
</script>

<template>
  <div class="stack">
    <PageHeader :title="t('audit')" :description="t('aboutAudit')" />
    <Loaded v-slot="{ data: { entries, total } }" :load="log">
      <Panel flush>
        <EmptyState v-if="total === 0" :icon="ScrollText" :title="t('noChanges')" />
        <table v-else class="table">
          <thead>
            <tr>
              <th>{{ t('when') }}</th>
              <th>{{ t('who') }}</th>
              <th>{{ t('change') }}</th>
              <th class="wide-only">{{ t('details') }}</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="entry in entries" :key="entry.id">
              <td class="fit">{{ formatTime(entry.at) }}</td>
              <td>{{ entry.actor ?? t('commandLine') }}</td>
              <td>{{ describeChange(entry.action) }}</td>
              <td class="wide-only muted small">{{ detailsOf(entry) }}</td>
            </tr>
          </tbody>
        </table>
      </Panel>
      <Pager :total :size="PAGE_SIZE" />
    </Loaded>
  </div>
</template>
