<script setup lang="ts">
import { computed } from 'vue';
import Panel from '../../kit/Panel.vue';
import { splitList } from '../split-list';
import type { Draft } from './draft';
import { t } from './messages';

const draft = defineModel<Draft>({ required: true });

const THRESHOLDS = ['views', 'comments', 'outlets'] as const;

const events = computed(() =>
  draft.value.storyId
    ? (['burst', 'hotList'] as const)
    : (['newStory', 'burst', 'hotList'] as const),
);
const riskWords = computed({
  get: () => draft.value.riskWords.join('，'),
  set: (text) => (draft.value.riskWords = splitList(text)),
});

function numberIn({ target }: Event): number | null {
  return (target as HTMLInputElement).valueAsNumber || null;
}
</script>

<template>
  <Panel :title="t('when')" :hint="t('whenHint')">
    <div class="stack tight">
      <label v-for="event in events" :key="event" class="check">
        <input v-model="draft.alerts[event]" type="checkbox" />{{ t(event) }}
      </label>
      <div class="thresholds">
        <label v-for="figure in THRESHOLDS" :key="figure" class="field">
          <span>{{ t(figure) }}</span>
          <input
            form="watch"
            type="number"
            min="1"
            :name="figure"
            :value="draft.alerts[figure]"
            :placeholder="t('off')"
            @input="draft.alerts[figure] = numberIn($event)"
          />
        </label>
      </div>
      <label class="field">
        <span>{{ t('riskWords') }}</span>
        <textarea v-model.lazy="riskWords" rows="3" />
        <span class="muted small">{{ t('riskWordsHint') }}</span>
      </label>
      <label class="check"
        ><input v-model="draft.alerts.flaggedOnly" type="checkbox" />{{ t('flaggedOnly') }}</label
      >
    </div>
  </Panel>
</template>

<style scoped>
.thresholds {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(140px, 1fr));
  gap: 10px;
}
</style>
