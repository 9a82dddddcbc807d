<script setup lang="ts">
import { countQueued } from '../outbox/history';
import { readConnection } from '../server/connection';
import { readVersions } from '../server/versions';
import { changeSettings, togglePause } from '../settings';
import { common } from '../ui/messages';
import { settings, useStored } from '../ui/state';
import TroubleNotice from '../ui/TroubleNotice.vue';
import { t } from './messages';

defineProps<{ serverUrl: string }>();

const connection = useStored(readConnection);
const versions = useStored(readVersions);
const queued = useStored(countQueued);

async function unpair(): Promise<void> {
  if (confirm(t('confirmUnpair'))) await changeSettings(() => ({ pairing: null }));
}
</script>

<template>
  <section class="card stack">
    <div class="row">
      <h2>{{ t('server') }}</h2>
      <span v-if="connection === 'ok'" class="tag good">{{ t('connected') }}</span>
      <a class="grow one-line muted bare" :href="serverUrl">{{ serverUrl }}</a>
      <button class="button small danger" @click="unpair">{{ t('unpair') }}</button>
    </div>
    <p v-if="versions?.server" class="fine versions">
      {{ t('versions', { extension: versions.extension, server: versions.server }) }}
      {{ versions.available && connection === 'ok' ? t(`available.${versions.available}`) : '' }}
    </p>
    <TroubleNotice v-if="connection && connection !== 'ok'" :trouble="connection" :server-url>
      <template v-if="queued">{{ common('queued', { n: queued }) }}</template>
    </TroubleNotice>
    <label class="row running">
      <span class="grow">
        <strong>{{ t('running') }}</strong>
        <span class="fine">{{ t('runningHint') }}</span>
      </span>
      <input
        type="checkbox"
        role="switch"
        name="running"
        :checked="!settings.paused"
        @change="togglePause"
      />
    </label>
  </section>
</template>

<style scoped>
.running {
  padding-top: 12px;
  border-top: 1px solid var(--line);
  cursor: pointer;
}

.running strong {
  display: block;
}
</style>
