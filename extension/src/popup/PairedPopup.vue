<script setup lang="ts">
import type { StorySummary } from '@newsvane/shared/api/stories';
import { defineAsyncComponent, nextTick, ref, shallowRef } from 'vue';
import type { Pairing } from '../settings';
import HomeView from './HomeView.vue';
import type { Period } from './periods';

defineProps<{ pairing: Pairing }>();

// chart.js comes with this view. It loads when the pointer arrives, after the first paint.
const loadStoryView = (): Promise<typeof import('./StoryView.vue')> => import('./StoryView.vue');
const StoryView = defineAsyncComponent(loadStoryView);

// A popup that is taller than the room under the toolbar gets a second scroll bar.
const height = Math.min(590, screen.availHeight - 130);

const period = ref<Period>('day');
const opened = shallowRef<StorySummary>();
let opener: Element | null = null;

function open(story: StorySummary): void {
  opener = document.activeElement;
  opened.value = story;
}

async function close(): Promise<void> {
  opened.value = undefined;
  await nextTick();
  if (opener instanceof HTMLElement) opener.focus();
}
</script>

<template>
  <div class="screens" :style="{ height: `${height}px` }" @pointerover.once="loadStoryView">
    <HomeView v-model:period="period" class="view" :inert="!!opened" :pairing @open="open" />
    <StoryView
      v-if="opened"
      v-model:period="period"
      class="view"
      :pairing
      :story="opened"
      @close="close"
    />
  </div>
</template>

<style scoped>
/* The story covers the ranking, which so keeps its scroll position. */
.screens {
  position: relative;
}

.view {
  position: absolute;
  inset: 0;
  display: flex;
  flex-direction: column;
  background: var(--surface);
}

.view :deep(> header) {
  flex: none;
  height: 48px;
  padding: 0 10px 0 16px;
  border-bottom: 1px solid var(--line);
}

.view :deep(> main) {
  flex: 1;
  overflow-y: auto;
  scrollbar-width: thin;
}

.view :deep(> .notice) {
  padding: 7px 16px;
  border-radius: 0;
  font-size: 13px;
}
</style>
