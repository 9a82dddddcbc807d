<script setup lang="ts">
import type { WatchedStory } from '@newsvane/shared/api/watches';
import { computed } from 'vue';
import ArticleLine from '../articles/ArticleLine.vue';
import StoryLine from '../ranking/StoryLine.vue';
import MarkControls from './MarkControls.vue';
import { t } from './messages';
import RiskNote from './RiskNote.vue';

const { story } = defineProps<{ watchId: number; story: WatchedStory }>();
defineEmits<{ marked: [] }>();

const risks = computed(() => story.articles.flatMap((article) => article.risks));
</script>

<template>
  <div class="story grow stack">
    <div class="row">
      <StoryLine :story />
      <span v-if="story.unread" class="tag accent">{{ t('new') }}</span>
      <MarkControls :watch-id subject="story" :marked="story" @marked="$emit('marked')" />
    </div>
    <RiskNote :risks />
    <details>
      <summary class="muted small">{{ t('matches', { n: story.matchCount }) }}</summary>
      <ul class="plain-list stack tight">
        <li v-for="article in story.articles" :key="article.id" class="row">
          <ArticleLine :article><RiskNote :risks="article.risks" /></ArticleLine>
          <MarkControls :watch-id subject="article" :marked="article" @marked="$emit('marked')" />
        </li>
        <li v-if="story.matchCount > story.articles.length" class="muted small">
          {{ t('latestOnly', { n: story.articles.length }) }}
        </li>
      </ul>
    </details>
  </div>
</template>

<style scoped>
.story {
  --gap: 4px;
}

.row > .grow {
  flex-basis: 260px;
}

summary {
  width: fit-content;
  cursor: pointer;
}

ul {
  margin-top: 8px;
  padding-left: 14px;
  border-left: 2px solid var(--line);
}
</style>
