<script setup lang="ts">
import type { RankedStory } from '@newsvane/shared/api/stories';
import { formatIndex } from '@newsvane/shared/ui/format';
import Sparkline from '@newsvane/shared/ui/Sparkline.vue';
import { word } from '@newsvane/shared/ui/words';
import StoryLine from '../ranking/StoryLine.vue';

defineProps<{ stories: RankedStory[] }>();
</script>

<template>
  <ol class="rows plain-list">
    <li v-for="story in stories" :key="story.id">
      <StoryLine :story />
      <Sparkline class="wide-only" :values="story.sparkline" />
      <strong :title="word('index')">{{ formatIndex(story.index) }}</strong>
    </li>
  </ol>
</template>

<style scoped>
strong {
  min-width: 3em;
  font-size: 15px;
  text-align: right;
}
</style>
