<script setup lang="ts">
import { Plus, X } from '@lucide/vue';
import type { Schedule } from '@newsvane/shared/api/sources';
import { timeZone } from '@newsvane/shared/ui/zone';
import { ref, watch } from 'vue';
import IconButton from '../kit/IconButton.vue';
import Segmented from '../kit/Segmented.vue';
import { t } from './messages';

const schedule = defineModel<Schedule>({ required: true });

const KINDS: Schedule['kind'][] = ['interval', 'daily'];
const MOST_TIMES = 48;

const first = schedule.value;
const kind = ref(first.kind);
const minutes = ref(first.kind === 'interval' ? first.minutes : 30);
const times = ref(first.kind === 'daily' ? [...first.times] : ['08:00', '20:00']);

watch([kind, minutes, times], update, { deep: true });

function update(): void {
  schedule.value =
    kind.value === 'interval'
      ? { kind: 'interval', minutes: minutes.value }
      : { kind: 'daily', times: [...new Set(times.value)].toSorted() };
}
</script>

<template>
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
</template>
