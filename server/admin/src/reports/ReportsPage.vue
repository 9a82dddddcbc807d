<script setup lang="ts">
import { CalendarClock } from '@lucide/vue';
import {
  deleteReportSchedule,
  listReportSchedules,
  type ScheduleFields,
} from '@newsvane/shared/api/reports';
import { listWatches } from '@newsvane/shared/api/watches';
import { formatTime } from '@newsvane/shared/ui/format';
import { shallowRef } from 'vue';
import ConfirmButton from '../kit/ConfirmButton.vue';
import EmptyState from '../kit/EmptyState.vue';
import Loaded from '../kit/Loaded.vue';
import { common } from '../kit/messages';
import PageHeader from '../kit/PageHeader.vue';
import Panel from '../kit/Panel.vue';
import { api } from '../kit/session';
import { useLoad } from '../kit/use-load';
import { describeTiming } from './describe';
import { newSchedule } from './draft';
import KeptReports from './KeptReports.vue';
import { t } from './messages';
import ReportButton from './ReportButton.vue';
import ScheduleDialog from './ScheduleDialog.vue';

const own = useLoad(
  async (call) => {
    const [{ schedules }, { watches }] = await Promise.all([
      call(listReportSchedules, {}),
      call(listWatches, {}),
    ]);
    return { schedules, watches };
  },
  { refreshMs: 30_000 },
);
const edited = shallowRef<ScheduleFields>();

function subjectOf({ storyId, watchId }: ScheduleFields): string {
  if (storyId) return t('aStory', { id: storyId });
  if (!watchId) return t('allNews');
  return own.data?.watches.find(({ id }) => id === watchId)?.name ?? t('goneWatch');
}

async function remove(id: number): Promise<void> {
  await api(deleteReportSchedule, { params: { id } });
  own.reload();
}
</script>

<template>
  <div class="stack">
    <PageHeader :title="t('title')" :description="t('about')">
      <ReportButton :label="t('make')" @scheduled="own.reload" />
      <button class="button primary" type="button" @click="edited = newSchedule()">
        <CalendarClock />{{ t('schedule') }}
      </button>
    </PageHeader>

    <Loaded v-slot="{ data: { schedules } }" :load="own">
      <Panel :title="t('schedules')" :hint="t('schedulesHint')" flush>
        <EmptyState
          v-if="schedules.length === 0"
          :icon="CalendarClock"
          :title="t('noSchedules')"
          :text="t('noSchedulesText')"
        />
        <ul v-else class="plain-list rows">
          <li v-for="schedule in schedules" :key="schedule.id" class="row">
            <div class="grow">
              <strong>{{ schedule.name }}</strong>
              <p class="muted small">
                {{ subjectOf(schedule) }} · {{ describeTiming(schedule) }} ·
                {{ t('next', { time: formatTime(schedule.nextAt) }) }}
              </p>
              <p v-if="schedule.failure" class="notice bad">
                {{ t('failed', { reason: schedule.failure }) }}
              </p>
            </div>
            <button class="button small" type="button" @click="edited = schedule">
              {{ t('edit') }}
            </button>
            <ConfirmButton
              class="small danger"
              :label="common('delete')"
              :question="t('endQuestion', { name: schedule.name })"
              :consequence="t('endText')"
              :act="() => remove(schedule.id)"
            />
          </li>
        </ul>
      </Panel>
    </Loaded>
    <KeptReports />

    <ScheduleDialog
      v-if="edited"
      :schedule="edited"
      @saved="own.reload"
      @close="edited = undefined"
    />
  </div>
</template>
