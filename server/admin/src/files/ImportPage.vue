<script setup lang="ts">
import { FileUp } from '@lucide/vue';
import { getCalendar } from '@newsvane/shared/api/stories';
import { computed, ref, useTemplateRef } from 'vue';
import { useRouter } from 'vue-router';
import { describeError } from '../kit/errors';
import { common } from '../kit/messages';
import PageHeader from '../kit/PageHeader.vue';
import Panel from '../kit/Panel.vue';
import PeriodList from '../kit/PeriodList.vue';
import { useLoad } from '../kit/use-load';
import { t } from './messages';
import UploadReport from './UploadReport.vue';
import { importFiles, uploads } from './uploads';

const EXAMPLE = {
  title: '青禾乳业召回两批次鲜奶',
  body: '……',
  url: 'https://…',
  time: '2026年1月5日 8:30',
  source: '云岚日报',
  views: '1.2万',
};

const router = useRouter();
const picker = useTemplateRef('picker');
const isHovering = ref(false);

// An archive is dated by its own times, so its user needs to be shown where it went.
const hasImported = computed(() => uploads.some(({ report }) => report));
const calendar = useLoad(async (call) => (hasImported.value ? call(getCalendar, {}) : undefined), {
  refreshMs: 3000,
});

function onPicked(): void {
  if (!picker.value) return;
  importFiles(picker.value.files ?? []);
  picker.value.value = '';
}

function onDrop({ dataTransfer }: DragEvent): void {
  isHovering.value = false;
  importFiles(dataTransfer?.files ?? []);
}
</script>

<template>
  <div class="stack">
    <PageHeader :title="t('title')" :description="t('about')" />
    <div class="columns">
      <div class="stack">
        <div
          class="drop-zone"
          :class="{ hovering: isHovering }"
          @dragover.prevent="isHovering = true"
          @dragleave="isHovering = false"
          @drop.prevent="onDrop"
        >
          <input ref="picker" type="file" multiple hidden @change="onPicked" />
          <button class="button primary" type="button" @click="picker?.click()">
            <FileUp />{{ t('choose') }}
          </button>
          <p class="muted">{{ t('drop') }}</p>
        </div>
        <div class="stack" aria-live="polite">
          <Panel v-for="{ id, name, hasBegun, report, error } in uploads" :key="id" :title="name">
            <UploadReport v-if="report" :report />
            <p v-else-if="error" class="notice bad">{{ describeError(error) }}</p>
            <p v-else class="notice info">{{ hasBegun ? t('importing') : t('waiting') }}</p>
          </Panel>
        </div>
      </div>

      <div class="stack">
        <Panel v-if="calendar.data?.periods.length" :title="common('scope.periods')">
          <PeriodList
            :periods="calendar.data.periods"
            @pick="router.push({ path: '/', query: { ...$event } })"
          />
        </Panel>
        <Panel :title="t('columns')" :hint="t('columnsHint')">
          <dl class="facts">
            <template v-for="(example, column) in EXAMPLE" :key="column">
              <dt>{{ t(`example.${column}`) }}</dt>
              <dd>{{ example }}</dd>
            </template>
          </dl>
        </Panel>
      </div>
    </div>
  </div>
</template>

<style scoped>
.drop-zone {
  display: grid;
  justify-items: center;
  gap: 10px;
  padding: 48px 16px;
  border: 1px dashed var(--line-strong);
  border-radius: 8px;
  background: var(--surface);
  text-align: center;
}

.hovering {
  border-color: var(--info);
  background: var(--info-wash);
}
</style>
