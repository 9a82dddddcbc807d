<script setup lang="ts">
import type { RankedStory } from '@newsvane/shared/api/stories';
import { formatIndex } from '@newsvane/shared/ui/format';
import Sparkline from '@newsvane/shared/ui/Sparkline.vue';
import StateTag from '@newsvane/shared/ui/StateTag.vue';
import { word } from '@newsvane/shared/ui/words';
import FigureList from '../ui/FigureList.vue';

defineProps<{ story: RankedStory; place: number }>();
</script>

<template>
  <button class="story">
    <span class="place" :class="{ leading: place <= 3 }">{{ place }}</span>
    <span class="title">{{ story.title }}</span>
    <Sparkline :values="story.sparkline" :width="72" :height="24" />
    <span class="facts fine">
      <StateTag v-if="story.state === 'new' || story.state === 'rising'" :state="story.state" />
      <span>{{ word('outletCount', { n: story.sites.length }) }}</span>
      <FigureList :totals="story.totals" :most="2" />
    </span>
    <span class="index fine" :title="word('index')">{{ formatIndex(story.index) }}</span>
  </button>
</template>

<style scoped>
.story {
  display: grid;
  grid-template-columns: 20px minmax(0, 1fr) 72px;
  gap: 2px 8px;
  width: 100%;
  padding: 9px 16px;
  border: 0;
  border-top: 1px solid var(--line);
  outline-offset: -2px;
  background: none;
  text-align: start;
  cursor: pointer;
}

.story:hover {
  background: var(--paper);
}

.place {
  grid-row: span 2;
  color: var(--ink-faint);
  font: 700 15px / 20px var(--font-display);
}

.leading {
  color: var(--accent);
}

.title {
  display: -webkit-box;
  overflow: hidden;
  font-weight: 500;
  line-height: 1.5;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

svg {
  align-self: end;
}

/* One line high: a figure that does not fit wraps out of sight instead of being cut. */
.facts {
  display: flex;
  flex-wrap: wrap;
  gap: 0 10px;
  height: 20px;
  overflow: hidden;
  line-height: 20px;
}

.index {
  color: var(--ink-soft);
  font-weight: 600;
  text-align: end;
}
</style>
