<script setup lang="ts">
import type { ArticleRow } from '@newsvane/shared/api/reader';
import ScopedLink from '../kit/ScopedLink.vue';
import { t } from './messages';

defineProps<{ story: ArticleRow['story'] }>();
</script>

<template>
  <ScopedLink
    v-if="story && story.articleCount > 1"
    class="button small"
    :to="`/stories/${story.id}`"
    :title="story.title"
  >
    <slot>{{ t('inStory', { n: story.articleCount }) }}</slot>
  </ScopedLink>
</template>
