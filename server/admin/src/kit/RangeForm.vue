<script setup lang="ts">
import { getCalendar } from '@newsvane/shared/api/stories';
import { reactive } from 'vue';
import { common } from './messages';
import PeriodList from './PeriodList.vue';
import { daysOf, type DayRange } from './scope';
import { useLoad } from './use-load';
import { useScope } from './use-scope';

const emit = defineEmits<{ done: [] }>();

const { request, change } = useScope();
const days = reactive(daysOf(request()));
const calendar = useLoad((call) => call(getCalendar, {}));

function pick(range: DayRange): void {
  change({ range });
  emit('done');
}
</script>

<template>
  <div class="stack tight">
    <form class="days" @submit.prevent.stop="pick({ ...days })">
      <label class="field">
        <span class="small">{{ common('scope.from') }}</span>
        <input v-model="days.from" type="date" required min="1900-01-01" :max="days.to" />
      </label>
      <label class="field">
        <span class="small">{{ common('scope.to') }}</span>
        <input v-model="days.to" type="date" required :min="days.from" max="2999-12-31" />
      </label>
      <button class="button primary">{{ common('scope.apply') }}</button>
    </form>
    <template v-if="calendar.data?.periods.length">
      <p class="muted small">{{ common('scope.periods') }}</p>
      <PeriodList :periods="calendar.data.periods" @pick="pick" />
    </template>
  </div>
</template>

<style scoped>
.days {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 10px 8px;
}

input {
  padding-inline: 6px;
}

button {
  grid-column: 1 / -1;
}
</style>
