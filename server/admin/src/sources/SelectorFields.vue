<script setup lang="ts">
import { sourceSelectors, type SourceSelectors } from '@newsvane/shared/api/tasks';
import { t } from './messages';

const selectors = defineModel<SourceSelectors>({ required: true });
const emit = defineEmits<{ preview: [] }>();

const NAMES = sourceSelectors.keyof().options;
const EXAMPLES: Required<SourceSelectors> = {
  links: '.news-list a',
  title: 'h1',
  body: '#content',
  time: '.date',
  views: '.read-count',
  comments: '.comment-count',
};

const startsOpen = Object.values(selectors.value).some(Boolean);
</script>

<template>
  <details :open="startsOpen">
    <summary>{{ t('correct') }}</summary>
    <p class="muted small">{{ t('correctHint') }}</p>
    <div class="selectors">
      <label v-for="name in NAMES" :key="name" class="field small">
        <span>{{ t(`selector.${name}`) }}</span>
        <input
          v-model="selectors[name]"
          :name
          maxlength="500"
          spellcheck="false"
          :placeholder="EXAMPLES[name]"
          @keydown.enter.prevent="emit('preview')"
        />
      </label>
    </div>
  </details>
</template>

<style scoped>
summary {
  cursor: pointer;
}

.selectors {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(170px, 1fr));
  gap: 8px 10px;
  margin-top: 8px;
}

input {
  font-family: var(--font-mono);
}
</style>
