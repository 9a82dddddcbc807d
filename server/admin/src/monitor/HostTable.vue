<script setup lang="ts">
import { pauseHost, resumeHost, type HostStatus } from '@newsvane/shared/api/monitor';
import { formatExact } from '@newsvane/shared/ui/format';
import { SECOND } from '@newsvane/shared/values/time';
import { computed, ref } from 'vue';
import ActionsHeading from '../kit/ActionsHeading.vue';
import EmptyState from '../kit/EmptyState.vue';
import Panel from '../kit/Panel.vue';
import { api, can } from '../kit/session';
import { useAction } from '../kit/use-action';
import { describePause } from './describe';
import { t } from './messages';

const { hosts } = defineProps<{ hosts: HostStatus[] }>();
const emit = defineEmits<{ changed: [] }>();

const SHOWN_AT_FIRST = 8;
const TONES = { idle: '', busy: 'good', paused: 'warn' };

const showsAll = ref(false);
const shown = computed(() => (showsAll.value ? hosts : hosts.slice(0, SHOWN_AT_FIRST)));

const toggle = useAction(async ({ host, pause }: HostStatus) => {
  await api(pause ? resumeHost : pauseHost, { body: { host } });
  emit('changed');
});
</script>

<template>
  <Panel :title="t('hosts')" flush>
    <template v-if="shown.length < hosts.length" #actions>
      <button class="button quiet small" type="button" @click="showsAll = true">
        {{ t('allHosts', { n: hosts.length }) }}
      </button>
    </template>
    <EmptyState v-if="hosts.length === 0" :title="t('noHosts')" :text="t('noHostsText')" />
    <table v-else class="table">
      <thead>
        <tr>
          <th>{{ t('host') }}</th>
          <th class="fit">{{ t('state') }}</th>
          <th class="number">{{ t('waiting') }}</th>
          <th class="number wide-only">{{ t('pace') }}</th>
          <ActionsHeading v-if="can(pauseHost.access)" />
        </tr>
      </thead>
      <tbody>
        <tr v-for="status in shown" :key="status.host">
          <th scope="row" class="grow">
            <strong>{{ status.host }}</strong>
            <p v-if="status.pause" class="muted small">
              {{ describePause(status.pause) }}
              <template v-if="!status.pause.includesBrowsers">{{ t('serverOnly') }}</template>
            </p>
            <p v-if="status.waitingForBrowser > 0" class="muted small">
              {{ t('forBrowser', { n: status.waitingForBrowser }) }}
            </p>
          </th>
          <td class="fit">
            <span class="tag" :class="TONES[status.state]">{{ t(status.state) }}</span>
          </td>
          <td class="number">{{ formatExact(status.waiting) }}</td>
          <td class="number wide-only">{{ t('seconds', { n: status.delayMs / SECOND }) }}</td>
          <td v-if="can(pauseHost.access)" class="fit">
            <button
              class="button small"
              type="button"
              :aria-label="t(status.pause ? 'resumeHost' : 'pauseHost', { host: status.host })"
              @click="toggle.run(status)"
            >
              {{ t(status.pause ? 'resume' : 'pause') }}
            </button>
          </td>
        </tr>
      </tbody>
    </table>
  </Panel>
</template>
