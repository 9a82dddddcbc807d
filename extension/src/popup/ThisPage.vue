<script setup lang="ts">
import type { StorySummary } from '@newsvane/shared/api/stories';
import type { FailureCause } from '@newsvane/shared/api/tasks';
import { siteOfHost } from '@newsvane/shared/sites/registry';
import { failureReason } from '@newsvane/shared/ui/failures';
import { ref } from 'vue';
import { ask } from '../background/ask';
import { articleKey } from '../outbox/article-key';
import { isTakenBack, recordOf } from '../outbox/history';
import { mayCapture, maySave } from '../permissions/policy';
import type { Pairing } from '../settings';
import CaptureStatus from '../ui/CaptureStatus.vue';
import { openPage } from '../ui/pages';
import { useStored } from '../ui/state';
import { t } from './messages';
import PageStory from './PageStory.vue';

const { tabId, url } = defineProps<{ pairing: Pairing; tabId: number; url: string }>();
defineEmits<{ open: [story: StorySummary] }>();

const { hostname } = new URL(url);
const problem = ref('');

const page = useStored(async () => {
  const record = await recordOf(articleKey(url));
  const isCaptured = record !== undefined && !isTakenBack(record);
  // The server is asked only about an address that capture sends it anyway.
  const mayAsk = record ? isCaptured : await mayCapture(url);
  return { record, isCaptured, mayAsk };
});
const mayFollow = !siteOfHost(hostname);

function explain(cause: FailureCause): string {
  if (cause === 'refused') return t('unreadable');
  return cause === 'too-large' ? failureReason(cause) : t('notArticle');
}

async function save(): Promise<void> {
  const outcome = await ask('saveTab', tabId);
  problem.value = outcome === 'saved' ? '' : explain(outcome);
}
</script>

<template>
  <section v-if="page && maySave(url)" class="this-page">
    <div class="row">
      <h2>{{ t('thisPage') }}</h2>
      <span class="grow one-line fine">{{ hostname }}</span>
      <CaptureStatus v-if="page.record" :record="page.record" />
      <button v-if="!page.isCaptured" name="save" class="button small" @click="save">
        {{ t('save') }}
      </button>
      <button
        v-if="mayFollow"
        name="follow"
        class="button small"
        @click="openPage('follow', `?url=${encodeURIComponent(url)}`)"
      >
        {{ t('follow') }}
      </button>
    </div>
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
    <PageStory
      v-if="page.mayAsk"
      :pairing
      :url="page.record?.url ?? url"
      :is-sent="page.record?.state === 'sent'"
      @open="$emit('open', $event)"
    />
  </section>
</template>

<style scoped>
.this-page {
  display: flex;
  flex-direction: column;
  gap: 4px;
  padding: 10px 16px;
  border-bottom: 1px solid var(--line);
  background: var(--paper);
}

h2 {
  flex: none;
  font-size: 13px;
}

.problem {
  color: var(--warn);
  font-size: 13px;
}
</style>
