<script setup lang="ts">
import { crawlSettings, startCrawl } from '@newsvane/shared/api/crawls';
import type { Schedule } from '@newsvane/shared/api/sources';
import { reactive, ref } from 'vue';
import { useRouter } from 'vue-router';
import FormModal from '../kit/FormModal.vue';
import { linesOf } from '../kit/lines';
import { api } from '../kit/session';
import { t } from './messages';
import OptionalSchedule from './OptionalSchedule.vue';

const router = useRouter();
const settings = reactive(crawlSettings.omit({ startUrls: true }).parse({}));
const lists = reactive({ startUrls: '', include: '', exclude: '' });
const schedule = ref<Schedule | null>(null);

async function start(): Promise<void> {
  const body = {
    ...settings,
    startUrls: linesOf(lists.startUrls).map((url) =>
      url.includes('://') ? url : `https://${url}`,
    ),
    include: linesOf(lists.include),
    exclude: linesOf(lists.exclude),
    schedule: schedule.value ?? undefined,
  };
  const { id } = await api(startCrawl, { body });
  await router.push(`/crawls/${id}`);
}
</script>

<template>
  <FormModal :title="t('new')" :confirm="t('start')" :submit="start" wide>
    <label class="field">
      <span>{{ t('startUrls') }}</span>
      <textarea v-model="lists.startUrls" name="startUrls" rows="2" required autofocus />
    </label>
    <label class="field">
      <span>{{ t('topic') }}</span>
      <input v-model="settings.topic" name="topic" maxlength="500" />
      <span class="muted small">{{ t('topicHint') }}</span>
    </label>
    <div class="pairs">
      <label class="field">
        <span>{{ t('depth') }}</span>
        <input v-model.number="settings.depth" type="number" required min="0" max="1000" />
      </label>
      <label class="field">
        <span>{{ t('maxPages') }}</span>
        <input v-model.number="settings.maxPages" type="number" required min="1" max="1000000" />
      </label>
    </div>
    <details>
      <summary>{{ t('more') }}</summary>
      <div class="pairs">
        <label v-for="name in ['include', 'exclude'] as const" :key="name" class="field">
          <span>{{ t(name) }}</span>
          <textarea v-model="lists[name]" rows="2" />
          <span class="muted small">{{ t('patternHint') }}</span>
        </label>
        <label class="field">
          <span>{{ t('concurrency') }}</span>
          <input v-model.number="settings.concurrency" type="number" required min="1" max="100" />
        </label>
        <label class="field">
          <span>{{ t('delayMs') }}</span>
          <input v-model.number="settings.delayMs" name="delayMs" type="number" required min="0" />
        </label>
        <label v-if="settings.topic" class="field">
          <span>{{ t('threshold') }}</span>
          <input
            v-model.number="settings.threshold"
            type="number"
            required
            min="0"
            max="5"
            step="any"
          />
        </label>
        <label class="check">
          <input v-model="settings.sameSite" type="checkbox" />{{ t('sameSite') }}
        </label>
      </div>
    </details>
    <OptionalSchedule v-model="schedule" />
  </FormModal>
</template>

<style scoped>
.pairs {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(220px, 100%), 1fr));
  gap: 16px;
}

summary {
  color: var(--ink-soft);
  cursor: pointer;
}

details .pairs {
  margin-top: 16px;
}
</style>
