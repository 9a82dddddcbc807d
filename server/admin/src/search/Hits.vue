<script setup lang="ts">
import type { SearchHit } from '@newsvane/shared/api/search';
import MarkedText from '@newsvane/shared/ui/MarkedText.vue';
import ArticleLine from '../articles/ArticleLine.vue';
import StoryButton from '../articles/StoryButton.vue';
import { t } from './messages';

defineProps<{ hits: SearchHit[] }>();

/** A headline with no text is its own snippet. */
function addsToTitle({ title, snippet }: SearchHit): boolean {
  return !title.includes(snippet.replace(/^…|…$/g, ''));
}
</script>

<template>
  <ul class="rows plain-list">
    <li v-for="hit in hits" :key="hit.id">
      <ArticleLine :article="hit">
        <template #title><MarkedText :text="hit.title" :marks="hit.titleMarks" /></template>
        <p v-if="addsToTitle(hit)" class="snippet">
          <MarkedText :text="hit.snippet" :marks="hit.snippetMarks" />
        </p>
      </ArticleLine>
      <StoryButton :story="hit.story">
        <template v-if="hit.matchesInStory">{{
          t('matchesInStory', { n: hit.matchesInStory })
        }}</template>
      </StoryButton>
    </li>
  </ul>
</template>

<style scoped>
.snippet {
  margin: 2px 0;
  color: var(--ink-soft);
  font-size: 13.5px;
}

@media (width < 720px) {
  .rows > li {
    flex-direction: column;
    align-items: flex-start;
    gap: 6px;
  }
}
</style>
