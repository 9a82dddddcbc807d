<script setup lang="ts">
import { listChannels } from '@newsvane/shared/api/channels';
import {
  CADENCES,
  createReportSchedule,
  updateReportSchedule,
  type ScheduleFields,
} from '@newsvane/shared/api/reports';
import { timeZone } from '@newsvane/shared/ui/zone';
import { ref } from 'vue';
import FormModal from '../kit/FormModal.vue';
import { api } from '../kit/session';
import { useLoad } from '../kit/use-load';
import { channelName } from '../watches/channels/fields';
import { weekdayName } from './describe';
import { t } from './messages';
import ReportChoices from './ReportChoices.vue';

const { schedule } = defineProps<{ schedule: ScheduleFields & { id?: number } }>();
const emit = defineEmits<{ saved: [] }>();

const draft = ref<ScheduleFields>({ ...schedule });
const own = useLoad((call) => call(listChannels, {}));

async function save(): Promise<void> {
  const { id } = schedule;
  // A channel that has been deleted since has no box to untick.
  const isGone = (channelId: number): boolean =>
    own.data?.channels.every((one) => one.id !== channelId) ?? false;
  const body = { ...draft.value, channelIds: draft.value.channelIds.filter((one) => !isGone(one)) };
  await (id
    ? api(updateReportSchedule, { params: { id }, body })
    : api(createReportSchedule, { body }));
  emit('saved');
}
</script>

<template>
  <FormModal :title="t('schedule')" :submit="save">
    <label class="field">
      <span>{{ t('name') }}</span>
      <input v-model="draft.name" name="name" required maxlength="100" />
    </label>
    <ReportChoices :model-value="draft" />
    <div class="row">
      <label class="field grow">
        <span>{{ t('cadence') }}</span>
        <select v-model="draft.cadence">
          <option v-for="one in CADENCES" :key="one" :value="one">{{ t(`cadence.${one}`) }}</option>
        </select>
      </label>
      <label v-if="draft.cadence === 'weekly'" class="field grow">
        <span>{{ t('weekday') }}</span>
        <select v-model="draft.weekday">
          <option v-for="day in 7" :key="day" :value="day">{{ weekdayName(day) }}</option>
        </select>
      </label>
      <label class="field">
        <span>{{ t('time', { zone: timeZone }) }}</span>
        <input v-model="draft.time" type="time" required />
      </label>
    </div>
    <fieldset v-if="own.data" class="field">
      <legend>{{ t('channels') }}</legend>
      <label v-for="channel in own.data.channels" :key="channel.id" class="check">
        <input v-model="draft.channelIds" type="checkbox" :value="channel.id" />
        {{ channelName(channel) }}
      </label>
      <p class="muted small">
        {{ t(own.data.channels.length > 0 ? 'channelsHint' : 'noChannels') }}
      </p>
    </fieldset>
  </FormModal>
</template>
