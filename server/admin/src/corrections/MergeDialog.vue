<script setup lang="ts">
import { getStory } from '@newsvane/shared/api/stories';
import { word } from '@newsvane/shared/ui/words';
import FormModal from '../kit/FormModal.vue';
import Loaded from '../kit/Loaded.vue';
import { useLoad } from '../kit/use-load';
import { merge } from './correct';
import { t } from './messages';

const { storyIds } = defineProps<{ storyIds: number[] }>();
const emit = defineEmits<{ done: [] }>();

const stories = useLoad((call) =>
  Promise.all(storyIds.map((id) => call(getStory, { params: { id } }))),
);

async function submit(): Promise<void> {
  const [largest, ...others] = (stories.data ?? []).toSorted(
    (a, b) => b.articleCount - a.articleCount,
  );
  if (!largest) return;
  await merge(
    largest.id,
    others.map(({ id }) => id),
  );
  emit('done');
}
</script>

<template>
  <FormModal
    :title="t('mergeTitle', { n: storyIds.length })"
    :confirm="t('merge')"
    :disabled="!stories.data"
    :submit
  >
    <Loaded v-slot="{ data }" :load="stories">
      <ul class="plain-list stack tight">
        <li v-for="(story, index) in data" :key="index">
          <strong>{{ story.title }}</strong>
          <p class="muted small">{{ word('articleCount', { n: story.articleCount }) }}</p>
        </li>
      </ul>
    </Loaded>
    <p class="muted small">{{ t('mergeText') }} {{ t('lasting') }}</p>
  </FormModal>
</template>
