<script setup lang="ts">
import { checkSources } from '@newsvane/shared/api/source-check';
import type { Source } from '@newsvane/shared/api/sources';
import { reportAsText } from '@newsvane/shared/ui/source-report';
import { ref } from 'vue';
import CopyField from '../kit/CopyField.vue';
import { describeError } from '../kit/errors';
import Modal from '../kit/Modal.vue';
import { useLoad } from '../kit/use-load';
import { explain } from './explanations';
import { t } from './messages';

const { sources } = defineProps<{ sources: Source[] }>();

const sites = [...new Set(sources.map(({ site }) => site))];
const isStarted = ref(false);
const done = ref(0);

// A request for each site shows progress, and is short enough for a proxy in between.
const check = useLoad(async (call) => {
  if (!isStarted.value) return undefined;
  const reports = await Promise.all(
    sites.map((site) =>
      call(checkSources, { body: { sites: [site] } }).finally(() => done.value++),
    ),
  );
  const [first] = reports;
  return first && { ...first, checks: reports.flatMap(({ checks }) => checks) };
});
</script>

<template>
  <Modal :title="t('checkTitle')" wide>
    <p class="muted">{{ t('checkAbout') }}</p>
    <div v-if="!isStarted" class="row end">
      <button class="button primary" type="button" @click="isStarted = true">
        {{ t('checkStart') }}
      </button>
    </div>
    <p v-else-if="check.error" class="notice bad" role="alert">
      {{ describeError(check.error, explain) }}
    </p>
    <CopyField
      v-else-if="check.data"
      :label="t('report')"
      :value="reportAsText(check.data)"
      :rows="20"
    />
    <label v-else class="field" aria-busy="true">
      <span>{{ t('checking', { done, all: sites.length }) }}</span>
      <progress :value="done" :max="sites.length" />
    </label>
  </Modal>
</template>

<style scoped>
progress {
  width: 100%;
  accent-color: var(--accent);
}
</style>
