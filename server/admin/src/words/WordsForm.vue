<script setup lang="ts">
import { setWords, vocabulary, type Vocabulary } from '@newsvane/shared/api/words';
import { computed, reactive } from 'vue';
import { common } from '../kit/messages';
import { api } from '../kit/session';
import { toast } from '../kit/toasts';
import { useAction } from '../kit/use-action';
import { t } from './messages';

const { saved } = defineProps<{ saved: Vocabulary }>();

const LISTS = ['words', 'stopWords'] as const;

function asTexts({ words, stopWords }: Vocabulary): Record<keyof Vocabulary, string> {
  return { words: words.join('\n'), stopWords: stopWords.join('\n') };
}

/** A pasted list is as often separated by commas as by lines. */
function asList(text: string): string[] {
  return text.split(/[\n\t,，、]/).flatMap((word) => word.trim() || []);
}

const typed = reactive(asTexts(saved));
const badWord = computed(() =>
  LISTS.flatMap((list) => asList(typed[list])).find(
    (word) => !vocabulary.shape.words.element.safeParse(word).success,
  ),
);

const saving = useAction(async () => {
  const body = { words: asList(typed.words), stopWords: asList(typed.stopWords) };
  Object.assign(typed, asTexts(await api(setWords, { body })));
  toast(common('saved'));
});
</script>

<template>
  <form class="stack tight" @submit.prevent="saving.run()">
    <div class="lists">
      <label v-for="list in LISTS" :key="list" class="field">
        <span>{{ t(list) }}</span>
        <span class="muted small">{{ t(`${list}Hint`) }}</span>
        <textarea v-model="typed[list]" :name="list" rows="12" spellcheck="false" />
      </label>
    </div>
    <p v-if="badWord" class="notice bad" role="alert">
      {{ t('badWord', { word: badWord.slice(0, 60) }) }}
    </p>
    <p>
      <button class="button primary" :disabled="saving.busy || badWord !== undefined">
        {{ common('save') }}
      </button>
    </p>
  </form>
</template>

<style scoped>
.lists {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(260px, 1fr));
  align-items: end;
  gap: 20px;
}

textarea {
  resize: vertical;
}
</style>
