<script setup lang="ts">
import { listSetAside, retrySetAside } from '@newsvane/shared/api/operations';
import { RouterLink } from 'vue-router';
import Panel from '../kit/Panel.vue';
import { api } from '../kit/session';
import { useAction } from '../kit/use-action';
import { useLoad } from '../kit/use-load';
import { t } from './messages';

const setAside = useLoad((call) => call(listSetAside, {}), { refreshMs: 30_000 });
const retrying = useAction(() => api(retrySetAside, {}).then(setAside.reload));
</script>

<template>
  <Panel v-if="setAside.data?.work.length" :title="t('setAside')" :hint="t('setAsideHint')">
    <template #actions>
      <button class="button" type="button" :disabled="retrying.busy" @click="retrying.run()">
        {{ t('retryAll') }}
      </button>
    </template>
    <ul class="stack tight plain-list">
      <li v-for="({ stage, subjectId, title, failure }, index) in setAside.data.work" :key="index">
        <RouterLink v-if="title" :to="`/articles/${subjectId}`">{{ title }}</RouterLink>
        <span v-else>#{{ subjectId }}</span>
        <p class="muted small">{{ stage }} · {{ failure }}</p>
      </li>
    </ul>
  </Panel>
</template>
