<script setup lang="ts">
import {
  cancelTasks,
  listTasks,
  retryTasks,
  TASK_STATES,
  type QueuedTaskSummary,
} from '@newsvane/shared/api/monitor';
import { failureReason } from '@newsvane/shared/ui/failures';
import ActionsHeading from '../kit/ActionsHeading.vue';
import EmptyState from '../kit/EmptyState.vue';
import ExternalLink from '../kit/ExternalLink.vue';
import Loaded from '../kit/Loaded.vue';
import { common } from '../kit/messages';
import Pager from '../kit/Pager.vue';
import Panel from '../kit/Panel.vue';
import Segmented from '../kit/Segmented.vue';
import { api, can } from '../kit/session';
import TimeAgo from '../kit/TimeAgo.vue';
import { useAction } from '../kit/use-action';
import { useLoad } from '../kit/use-load';
import { usePaging, useQueryChoice } from '../kit/use-query';
import { REFRESH_MS } from './describe';
import { t } from './messages';

const PAGE_SIZE = 20;

const state = useQueryChoice('queue', TASK_STATES);
const paging = usePaging(PAGE_SIZE);
const load = useLoad(
  (call) =>
    call(listTasks, {
      query: { state: state.value, ...paging.value },
    }),
  { refreshMs: REFRESH_MS },
);

function actionOf(task: QueuedTaskSummary): 'retry' | 'cancel' | undefined {
  if (!can(retryTasks.access)) return undefined;
  if (task.state === 'failed') return 'retry';
  const isOneOff = task.kind === 'article' || task.kind === 'counter';
  return task.state === 'waiting' && isOneOff ? 'cancel' : undefined;
}

const act = useAction(async (task: QueuedTaskSummary) => {
  await api(task.state === 'failed' ? retryTasks : cancelTasks, { body: { ids: [task.id] } });
  load.reload();
});
</script>

<template>
  <Panel :title="t('tasks')" flush>
    <template #actions>
      <Segmented
        v-model="state"
        :label="t('queue')"
        :options="TASK_STATES"
        :name="(one) => t(one)"
      />
    </template>
    <Loaded v-slot="{ data: { tasks } }" :load>
      <EmptyState v-if="tasks.length === 0" :title="t('noTasks')" />
      <table v-else class="table">
        <thead>
          <tr>
            <th>{{ t('address') }}</th>
            <th class="fit wide-only">{{ t('kind') }}</th>
            <th class="fit">{{ t(state === 'waiting' ? 'dueAt' : 'changedAt') }}</th>
            <ActionsHeading />
          </tr>
        </thead>
        <tbody>
          <tr v-for="task in tasks" :key="task.id">
            <th scope="row" class="grow">
              <ExternalLink :href="task.url">{{ task.url }}</ExternalLink>
              <p v-if="task.failure" class="muted small">
                {{ failureReason(task.failure.cause) }} · {{ task.failure.message }}
              </p>
              <p v-if="task.browserOnly && task.state === 'waiting'" class="muted small">
                {{ t('needsBrowser') }}
              </p>
            </th>
            <td class="fit wide-only">{{ t(`kind.${task.kind}`) }}</td>
            <td class="fit">
              <TimeAgo :time="task.state === 'waiting' ? task.dueAt : task.changedAt" />
            </td>
            <td class="fit">
              <button
                v-if="actionOf(task)"
                class="button small"
                type="button"
                @click="act.run(task)"
              >
                {{ common(actionOf(task) ?? 'retry') }}
              </button>
            </td>
          </tr>
        </tbody>
      </table>
    </Loaded>
  </Panel>
  <Pager :total="load.data?.total ?? 0" :size="PAGE_SIZE" />
</template>
