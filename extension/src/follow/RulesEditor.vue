<script setup lang="ts">
import type { SourceSelectors } from '@newsvane/shared/api/tasks';
import { t } from './messages';

const inTab = defineModel<boolean>('inTab', { required: true });
const selectors = defineModel<SourceSelectors>('selectors', { required: true });

const FIELDS = ['links', 'title', 'time', 'body', 'views', 'comments'] as const;
</script>

<template>
  <details>
    <summary class="muted">{{ t('rules') }}</summary>
    <div class="stack">
      <label class="row"><input v-model="inTab" type="checkbox" />{{ t('inTab') }}</label>
      <p class="fine">{{ t('selectors') }}</p>
      <div class="selectors">
        <label v-for="field in FIELDS" :key="field">
          {{ t(`selector.${field}`) }}
          <input v-model.trim="selectors[field]" :name="field" maxlength="500" spellcheck="false" />
        </label>
      </div>
    </div>
  </details>
</template>

<style scoped>
summary {
  cursor: pointer;
}

.stack {
  margin-top: 12px;
}

.selectors {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(200px, 1fr));
  gap: 10px 16px;
}

.selectors input {
  width: 100%;
  font-family: var(--font-mono);
}
</style>
