<script setup lang="ts">
import { updatePreferences } from '@newsvane/shared/api/preferences';
import { timeZone } from '@newsvane/shared/ui/zone';
import { DEFAULT_TIME_ZONE } from '@newsvane/shared/values/zone';
import { ref } from 'vue';
import { common } from '../kit/messages';
import PageHeader from '../kit/PageHeader.vue';
import Panel from '../kit/Panel.vue';
import { api } from '../kit/session';
import { toast } from '../kit/toasts';
import { useAction } from '../kit/use-action';
import { t } from './messages';

const zones = new Set([
  DEFAULT_TIME_ZONE,
  'UTC',
  ...Intl.supportedValuesOf('timeZone'),
  timeZone.value,
]);
const chosen = ref(timeZone.value);

const saving = useAction(async () => {
  const saved = await api(updatePreferences, { body: { timeZone: chosen.value } });
  timeZone.value = saved.timeZone;
  toast(common('saved'));
});
</script>

<template>
  <div class="stack">
    <PageHeader :title="t('title')" :description="t('about')" />
    <Panel :title="t('zone')" :hint="t('zoneHint')">
      <form class="row" @submit.prevent="saving.run()">
        <select v-model="chosen" :aria-label="t('zone')">
          <option v-for="zone in zones" :key="zone" :value="zone">
            {{ zone === DEFAULT_TIME_ZONE ? t('beijing') : zone }}
          </option>
        </select>
        <button class="button primary" :disabled="saving.busy || chosen === timeZone">
          {{ common('save') }}
        </button>
      </form>
    </Panel>
  </div>
</template>
