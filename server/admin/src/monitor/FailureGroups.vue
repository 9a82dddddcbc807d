<script setup lang="ts">
import type { CrawlReport } from '@newsvane/shared/api/crawls';
import { retryTasks } from '@newsvane/shared/api/monitor';
import type { FailureCause } from '@newsvane/shared/api/tasks';
import { failureReason } from '@newsvane/shared/ui/failures';
import { formatExact } from '@newsvane/shared/ui/format';
import { common } from '../kit/messages';
import Panel from '../kit/Panel.vue';
import { api, can } from '../kit/session';
import { toast } from '../kit/toasts';
import { useAction } from '../kit/use-action';
import { t } from './messages';

const { crawlId } = defineProps<{
  failures: CrawlReport['failures'];
  /** Retries only this crawl's pages. */
  crawlId?: number;
  final?: boolean;
}>();
const emit = defineEmits<{ retried: [] }>();

const retry = useAction(async (cause: FailureCause) => {
  const { count } = await api(retryTasks, { body: { cause, crawlId } });
  toast(t('retried', { n: count }));
  emit('retried');
});
</script>

<template>
  <Panel :title="t('failures')" :flush="failures.length > 0">
    <p v-if="failures.length === 0" class="muted">{{ t('noFailures') }}</p>
    <ul v-else class="rows plain-list">
      <li v-for="{ cause, count, message } in failures" :key="cause">
        <div class="grow">
          <strong>{{ failureReason(cause) }}</strong> · {{ formatExact(count) }}
          <p class="muted small" lang="en">{{ message }}</p>
        </div>
        <button
          v-if="!final && can(retryTasks.access)"
          class="button small"
          type="button"
          :aria-label="`${common('retry')}: ${failureReason(cause)}`"
          @click="retry.run(cause)"
        >
          {{ common('retry') }}
        </button>
      </li>
    </ul>
  </Panel>
</template>
