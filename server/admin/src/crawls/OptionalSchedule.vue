<script setup lang="ts">
import type { Schedule } from '@newsvane/shared/api/sources';
import { computed } from 'vue';
import ScheduleField from '../sources/ScheduleField.vue';
import { t } from './messages';

const schedule = defineModel<Schedule | null>({ required: true });

const repeats = computed({
  get: () => schedule.value !== null,
  set: (isOn) => (schedule.value = isOn ? { kind: 'daily', times: ['08:00'] } : null),
});
</script>

<template>
  <label class="check"><input v-model="repeats" type="checkbox" />{{ t('repeat') }}</label>
  <ScheduleField v-if="schedule" v-model="schedule" />
</template>
