<script setup lang="ts">
import { FileText } from '@lucide/vue';
import type { ScheduleFields } from '@newsvane/shared/api/reports';
import type { StoryDetail } from '@newsvane/shared/api/stories';
import type { Watch } from '@newsvane/shared/api/watches';
import { ref, shallowRef } from 'vue';
import { useRouter } from 'vue-router';
import { nameFrom } from '../kit/name-from';
import { newSchedule, type Choices } from './draft';
import { t } from './messages';
import ReportDialog from './ReportDialog.vue';
import ScheduleDialog from './ScheduleDialog.vue';

const { story, watch, label } = defineProps<{
  story?: StoryDetail;
  watch?: Watch;
  label?: string;
}>();
const emit = defineEmits<{ scheduled: [] }>();

const router = useRouter();
const isOpen = ref(false);
const schedule = shallowRef<ScheduleFields>();

function beginSchedule(choices: Choices): void {
  isOpen.value = false;
  schedule.value = newSchedule(choices, nameFrom(story?.title ?? watch?.name ?? ''));
}

function showSchedules(): void {
  emit('scheduled');
  void router.push('/reports');
}
</script>

<template>
  <button class="button" type="button" @click="isOpen = true">
    <FileText />{{ label ?? t('report') }}
  </button>
  <ReportDialog
    v-if="isOpen"
    :about="{ storyId: story?.id ?? null, watchId: watch?.id ?? null }"
    @schedule="beginSchedule"
    @close="isOpen = false"
  />
  <ScheduleDialog v-if="schedule" :schedule @saved="showSchedules" @close="schedule = undefined" />
</template>
