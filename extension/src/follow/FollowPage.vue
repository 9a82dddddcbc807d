<script setup lang="ts">
import { pageRules, type SourceSelectors } from '@newsvane/shared/api/tasks';
import { pastedAddress } from '@newsvane/shared/sites/pasted';
import { computed, onMounted, ref, shallowRef, watch } from 'vue';
import { isGranted, requestGrant } from '../permissions/grants';
import { patternOf } from '../permissions/host-pattern';
import { common } from '../ui/messages';
import PageFrame from '../ui/PageFrame.vue';
import { settings } from '../ui/state';
import FailureNotice from './FailureNotice.vue';
import { t } from './messages';
import { previewHere, type Preview } from './preview';
import PreviewCard from './PreviewCard.vue';
import RulesEditor from './RulesEditor.vue';
import SaveForm from './SaveForm.vue';

const typed = ref(new URLSearchParams(location.search).get('url') ?? '');
const inTab = ref(false);
const selectors = ref<SourceSelectors>({});
const busy = ref(false);
const problem = ref<'badAddress' | 'denied'>();
const preview = shallowRef<Preview>();
const grantedPattern = ref<string>();

const url = computed(() => pastedAddress(typed.value));
const host = computed(() => url.value && new URL(url.value).host);
const action = computed(() => {
  if (busy.value) return 'previewing';
  return url.value && patternOf(url.value) === grantedPattern.value ? 'preview' : 'allowAndPreview';
});

// What is saved is always what was previewed.
watch([typed, inTab, selectors], () => (preview.value = problem.value = undefined), {
  deep: true,
  flush: 'sync',
});

async function show(address: string): Promise<void> {
  grantedPattern.value = patternOf(address);
  problem.value = preview.value = undefined;
  busy.value = true;
  const rules = pageRules.parse({ inTab: inTab.value, selectors: selectors.value });
  preview.value = await previewHere(address, rules).finally(() => (busy.value = false));
}

async function submit(): Promise<void> {
  const address = url.value;
  if (!address) problem.value = 'badAddress';
  else if (await requestGrant([patternOf(address)])) await show(address);
  else problem.value = 'denied';
}

function retryInTab(): Promise<void> {
  inTab.value = true;
  return submit();
}

onMounted(async () => {
  const address = url.value;
  if (!address || !settings.value.pairing) return;
  if (await isGranted([patternOf(address)])) await show(address);
});
</script>

<template>
  <PageFrame :title="t('title')" :lead="t('lead')">
    <p v-if="!settings.pairing" class="card">{{ common('unpaired') }}</p>
    <template v-else>
      <form class="card" @submit.prevent="submit">
        <fieldset class="stack" :disabled="busy">
          <div class="row">
            <input v-model="typed" name="url" class="grow" required :aria-label="t('address')" />
            <button name="preview" class="button" :class="{ primary: !preview }">
              {{ t(action) }}
            </button>
          </div>
          <p v-if="problem" class="notice bad" role="alert">{{ t(problem) }}</p>
          <p v-else-if="host" class="fine">{{ t('access', { host }) }}</p>
          <RulesEditor v-model:in-tab="inTab" v-model:selectors="selectors" />
        </fieldset>
      </form>

      <FailureNotice v-if="preview?.outcome === 'failed'" :failure="preview.failure">
        <button v-if="preview.failure.cause === 'needs-scripts'" class="button" @click="retryInTab">
          {{ t('tryInTab') }}
        </button>
      </FailureNotice>
      <template v-else-if="preview">
        <PreviewCard :preview />
        <SaveForm :pairing="settings.pairing" :found="preview.found" :rules="preview.rules" />
      </template>
    </template>
  </PageFrame>
</template>

<style scoped>
fieldset {
  min-width: 0;
  margin: 0;
  padding: 0;
  border: 0;
}
</style>
