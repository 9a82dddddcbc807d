<script setup lang="ts">
import type { ImportReport } from '@newsvane/shared/api/files';
import { formatExact } from '@newsvane/shared/ui/format';
import { explain } from './faults';
import { t } from './messages';

defineProps<{ report: ImportReport }>();
</script>

<template>
  <div class="stack tight">
    <p v-if="report.failure && report.failureFault" class="notice bad">
      {{ t('failure', { reason: explain(report.failure, [report.failureFault]) }) }}
    </p>
    <p class="notice" :class="{ good: report.articles + report.readings > 0 }">
      {{
        t('stored', {
          articles: formatExact(report.articles),
          readings: formatExact(report.readings),
        })
      }}
    </p>
    <p v-if="report.ignoredColumns.length > 0" class="muted">
      {{ t('ignored', { columns: report.ignoredColumns.join(', ') }) }}
    </p>
    <template v-if="report.rejectedCount > 0">
      <p class="notice warn">
        {{ t('rejected', { n: report.rejectedCount }) }}
        <template v-if="report.rejected.length < report.rejectedCount"
          >· {{ t('firstRejected', { n: report.rejected.length }) }}</template
        >
      </p>
      <div
        class="scroller"
        tabindex="0"
        role="region"
        :aria-label="t('rejected', { n: report.rejectedCount })"
      >
        <table class="table compact">
          <thead>
            <tr>
              <th class="fit">{{ t('line') }}</th>
              <th>{{ t('reason') }}</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="({ sheet, line, reason, faults }, index) in report.rejected" :key="index">
              <th scope="row" class="fit">{{ sheet }} {{ line }}</th>
              <td>{{ explain(reason, faults) }}</td>
            </tr>
          </tbody>
        </table>
      </div>
    </template>
  </div>
</template>
