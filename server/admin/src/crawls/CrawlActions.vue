<script setup lang="ts">
import { deleteCrawl, updateCrawl, type Crawl } from '@newsvane/shared/api/crawls';
import type { RequestOf } from '@newsvane/shared/api/endpoint';
import { ref } from 'vue';
import { useRouter } from 'vue-router';
import ConfirmButton from '../kit/ConfirmButton.vue';
import FormModal from '../kit/FormModal.vue';
import { common } from '../kit/messages';
import { api } from '../kit/session';
import { useAction } from '../kit/use-action';
import { t } from './messages';
import OptionalSchedule from './OptionalSchedule.vue';

const { crawl } = defineProps<{ crawl: Crawl }>();
const emit = defineEmits<{ changed: [] }>();

const router = useRouter();
/** The schedule being edited; nothing while the dialog is closed. */
const schedule = ref<Crawl['schedule']>();

async function update(body: RequestOf<typeof updateCrawl>['body']): Promise<void> {
  await api(updateCrawl, { params: { id: crawl.id }, body });
  emit('changed');
}

const toggle = useAction(() => update({ state: crawl.state === 'paused' ? 'running' : 'paused' }));

async function remove(): Promise<void> {
  await api(deleteCrawl, { params: { id: crawl.id } });
  await router.replace('/crawls');
}
</script>

<template>
  <button class="button" type="button" @click="schedule = crawl.schedule">
    {{ t('changeSchedule') }}
  </button>
  <ConfirmButton
    v-if="crawl.finishedAt"
    class="danger"
    :label="common('delete')"
    :question="t('deleteQuestion')"
    :consequence="t('deleteText')"
    :act="remove"
  />
  <template v-else>
    <button class="button" type="button" @click="toggle.run()">
      {{ t(crawl.state === 'paused' ? 'resume' : 'pause') }}
    </button>
    <ConfirmButton
      class="danger"
      :label="t('cancel')"
      :question="t('cancelQuestion')"
      :consequence="t('cancelText')"
      :act="() => update({ state: 'cancelled' })"
    />
  </template>
  <FormModal
    v-if="schedule !== undefined"
    :title="t('schedule')"
    :submit="() => update({ schedule })"
    @close="schedule = undefined"
  >
    <OptionalSchedule v-model="schedule" />
  </FormModal>
</template>
