<script setup lang="ts">
import { Plus, X } from '@lucide/vue';
import { updateSource, type Schedule, type Source } from '@newsvane/shared/api/sources';
import { timeZone } from '@newsvane/shared/ui/zone';
import { ref } from 'vue';
import FormModal from '../kit/FormModal.vue';
import IconButton from '../kit/IconButton.vue';
import Segmented from '../kit/Segmented.vue';
import { api } from '../kit/session';
import { sourceName } from './describe';
import { t } from './messages';

const { source } = defineProps<{ source: Source }>();
const emit = defineEmits<{ saved: [] }>();

const KINDS: Schedule['kind'][] = ['interval', 'daily'];
const MOST_TIMES = 48;

const current = source.schedule;
const kind = ref(current.kind);
const minutes = ref(current.kind === 'interval' ? current.minutes : 30);
const times = ref(current.kind === 'daily' ? [...current.times] : ['08:00', '20:00']);

async function save(): Promise<void> {
  const schedule: Schedule =
    kind.value === 'interval'
      ? { kind: 'interval', minutes: minutes.value }
      : { kind: 'daily', times: [...new Set(times.value)].toSorted() };
  await api(updateSource, { params: { id: source.id }, body: { schedule } });
  emit('saved');
}
</script>

<template>
  <FormModal :title="t('scheduleOf', { name: sourceName(source) })" :submit="save">
    <div>
      <Segmented
        v-model="kind"
        :label="t('schedule')"
        :options="KINDS"
        :name="(one) => t(`kind.${one}`)"
      />
    </div>
    <label v-if="kind === 'interval'" class="field">
      <span>{{ t('minutes') }}</span>
      <input v-model.number="minutes" type="number" required min="1" max="10080" />
    </label>
    <fieldset v-else class="field">
      <legend>{{ t('times', { zone: timeZone }) }}</legend>
      <div class="row">
        <span v-for="(time, index) in times" :key="index" class="check">
          <input
            v-model="times[index]"
            type="time"
            required
            :aria-label="t('timeNumber', { n: index + 1 })"
          />
          <IconButton
            v-if="times.length > 1"
            :icon="X"
            :label="t('removeTime', { time })"
            @click="times.splice(index, 1)"
          />
        </span>
        <button
          v-if="times.length < MOST_TIMES"
          class="button"
          type="button"
          @click="times.push('12:00')"
        >
          <Plus />{{ t('addTime') }}
        </button>
      </div>
    </fieldset>
  </FormModal>
</template>
