<script setup lang="ts">
import { CalendarClock } from '@lucide/vue';
import { reactive, ref } from 'vue';
import FormModal from '../kit/FormModal.vue';
import { common } from '../kit/messages';
import { daysOf, scopeRequest } from '../kit/scope';
import { can } from '../kit/session';
import { useScope } from '../kit/use-scope';
import { saveReport } from './download';
import { newChoices, type Choices } from './draft';
import { t } from './messages';
import ReportChoices from './ReportChoices.vue';

const { about } = defineProps<{ about?: Partial<Choices> }>();
defineEmits<{ schedule: [choices: Choices] }>();

const EXPLANATIONS = {
  'period-too-long': () => t('error.tooLong'),
  'too-many': () => t('error.tooMany'),
};

const { scope, request } = useScope();
const choices = ref(newChoices({ sites: about?.storyId ? [] : scope.value.sites, ...about }));
const days = reactive(daysOf(request()));

function save(): Promise<void> {
  const { storyId, watchId, sites, format, language } = choices.value;
  const covered = storyId ? { storyId } : scopeRequest({ range: days, sites });
  return saveReport({ ...covered, watchId: watchId ?? undefined, format, language });
}
</script>

<template>
  <FormModal :title="t('make')" :confirm="t('download')" :submit="save" :explain="EXPLANATIONS">
    <ReportChoices v-model="choices" />
    <div v-if="!choices.storyId" class="row">
      <label class="field grow">
        <span>{{ common('scope.from') }}</span>
        <input v-model="days.from" type="date" required min="1900-01-01" :max="days.to" />
      </label>
      <label class="field grow">
        <span>{{ common('scope.to') }}</span>
        <input v-model="days.to" type="date" required :min="days.from" max="2999-12-31" />
      </label>
    </div>
    <p v-if="can('edit')">
      <button class="button small" type="button" @click="$emit('schedule', choices)">
        <CalendarClock />{{ t('schedule') }}
      </button>
    </p>
  </FormModal>
</template>
