<script setup lang="ts">
import type { ArticleSummary } from '@newsvane/shared/api/articles';
import { computed, ref } from 'vue';
import ConfirmButton from '../kit/ConfirmButton.vue';
import PickStoryDialog from '../picker/PickStoryDialog.vue';
import { move, split } from './correct';
import { t } from './messages';

const { story, articles } = defineProps<{
  story: { id: number; articleCount: number };
  articles: ArticleSummary[];
}>();
const emit = defineEmits<{ split: [storyId: number]; moved: [storyId: number] }>();

const isMoving = ref(false);
const ids = computed(() => articles.map(({ id }) => id));
</script>

<template>
  <ConfirmButton
    v-if="articles.length < story.articleCount"
    :label="t('split')"
    :question="t('splitTitle', { n: articles.length })"
    :consequence="t('lasting')"
    :act="() => split(story.id, ids).then((created) => emit('split', created))"
  />
  <button class="button" type="button" @click="isMoving = true">{{ t('move') }}</button>
  <PickStoryDialog
    v-if="isMoving && articles[0]"
    :title="t('moveTitle', { n: articles.length })"
    :confirm="t('moveConfirm')"
    :note="t('lasting')"
    :like="{ title: articles[0].title, time: articles[0].newsTime }"
    :except="[story.id]"
    :submit="(target) => move(ids, target).then(() => emit('moved', target))"
    @close="isMoving = false"
  />
</template>
