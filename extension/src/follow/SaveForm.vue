<script setup lang="ts">
import { followSource } from '@newsvane/shared/api/own-sources';
import { Problem } from '@newsvane/shared/api/problem';
import type { FoundSource, PageRules } from '@newsvane/shared/api/tasks';
import { ref } from 'vue';
import { followHost } from '../permissions/switches';
import { clientFor } from '../server/connection';
import type { Pairing } from '../settings';
import { common } from '../ui/messages';
import { t } from './messages';

const { pairing, found, rules } = defineProps<{
  pairing: Pairing;
  found: FoundSource;
  rules: PageRules;
}>();

const { host } = new URL(found.url);
const name = ref(found.title ?? host);
const state = ref<'editing' | 'saving' | 'saved'>('editing');
const reason = ref('');

async function save(): Promise<void> {
  state.value = 'saving';
  try {
    const body = { url: found.url, name: name.value, ...rules };
    await clientFor(pairing.serverUrl, pairing.token)(followSource, { body });
    await followHost(host);
    state.value = 'saved';
  } catch (error) {
    reason.value = error instanceof Problem ? error.message : common('trouble.unreachable');
    state.value = 'editing';
  }
}
</script>

<template>
  <p v-if="state === 'saved'" class="notice good row" role="status">
    <span class="grow">{{ t('saved', { host }) }}</span>
    <a :href="`${pairing.serverUrl}/sources`">{{ t('manage') }}</a>
  </p>
  <form v-else class="card stack" @submit.prevent="save">
    <div class="row">
      <label class="row grow">
        {{ t('name') }}<input v-model.trim="name" class="grow" maxlength="200" required />
      </label>
      <button name="save" class="button primary" :disabled="state === 'saving'">
        {{ t('save') }}
      </button>
    </div>
    <p v-if="reason" class="notice bad" role="alert">{{ t('saveFailed', { reason }) }}</p>
    <p v-else class="fine">{{ t('shared') }}</p>
  </form>
</template>
