<script setup lang="ts">
import { updateSource, type Source } from '@newsvane/shared/api/sources';
import { ref } from 'vue';
import FormModal from '../kit/FormModal.vue';
import { api } from '../kit/session';
import { sourceName } from './describe';
import { t } from './messages';
import ScheduleField from './ScheduleField.vue';

const { source } = defineProps<{ source: Source }>();
const emit = defineEmits<{ saved: [] }>();

const schedule = ref(source.schedule);

async function save(): Promise<void> {
  await api(updateSource, { params: { id: source.id }, body: { schedule: schedule.value } });
  emit('saved');
}
</script>

<template>
  <FormModal :title="t('scheduleOf', { name: sourceName(source) })" :submit="save">
    <ScheduleField v-model="schedule" />
  </FormModal>
</template>
