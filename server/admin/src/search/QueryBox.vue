<script setup lang="ts">
import { Search } from '@lucide/vue';
import { suggest } from '@newsvane/shared/api/search';
import { MAX_QUERY_LENGTH } from '@newsvane/shared/query/query';
import { computed, ref, useId, watch } from 'vue';
import { useLoad } from '../kit/use-load';
import { t } from './messages';

const { query = '', clears } = defineProps<{
  query?: string;
  label: string;
  placeholder?: string;
  /** Empty the box once its query has been handed on. */
  clears?: boolean;
}>();
const emit = defineEmits<{ submit: [query: string] }>();

const listId = useId();
// v-model leaves this alone while an input method is composing, so no half-typed pinyin is sent.
const typed = ref(query);
const isSuggesting = ref(false);
const active = ref(-1);

const reply = useLoad(
  async (call) =>
    isSuggesting.value && typed.value.trim()
      ? call(suggest, { query: { q: typed.value } })
      : undefined,
  { pauseMs: 120 },
);
const suggestions = computed(() => (isSuggesting.value && reply.data?.suggestions) || []);

watch(
  () => query,
  () => (typed.value = query),
);
watch([typed, suggestions], () => (active.value = -1));

function submit(chosen: string = suggestions.value[active.value] ?? typed.value): void {
  isSuggesting.value = false;
  typed.value = clears ? '' : chosen;
  emit('submit', chosen.trim());
}

function onKey(event: KeyboardEvent): void {
  // While composing, the arrows and Escape are the input method's.
  if (event.isComposing || suggestions.value.length === 0) return;
  if (event.key === 'ArrowDown') {
    active.value = Math.min(active.value + 1, suggestions.value.length - 1);
  } else if (event.key === 'ArrowUp') active.value = Math.max(active.value - 1, -1);
  else if (event.key === 'Escape') isSuggesting.value = false;
  else return;
  event.preventDefault();
}
</script>

<template>
  <form role="search" :aria-label="label" @submit.prevent="submit()">
    <input
      v-model="typed"
      type="search"
      role="combobox"
      autocomplete="off"
      enterkeyhint="search"
      aria-autocomplete="list"
      :maxlength="MAX_QUERY_LENGTH"
      :placeholder="placeholder ?? label"
      :aria-label="label"
      :aria-controls="listId"
      :aria-expanded="suggestions.length > 0"
      :aria-activedescendant="active >= 0 ? `${listId}-${active}` : undefined"
      @input="isSuggesting = true"
      @compositionstart="isSuggesting = false"
      @blur="isSuggesting = false"
      @keydown="onKey"
    />
    <button class="button quiet small" :aria-label="label"><Search /></button>
    <ul
      v-show="suggestions.length > 0"
      :id="listId"
      class="plain-list"
      role="listbox"
      :aria-label="t('suggestions')"
    >
      <li
        v-for="(suggestion, index) in suggestions"
        :id="`${listId}-${index}`"
        :key="suggestion"
        role="option"
        :aria-selected="index === active"
        @mousedown.prevent
        @click="submit(suggestion)"
      >
        {{ suggestion }}
      </li>
    </ul>
  </form>
</template>

<style scoped>
form {
  position: relative;
  display: flex;
  align-items: center;
}

input {
  width: 100%;
  min-width: 0;
  min-height: var(--box-height, 34px);
  padding-right: 38px;
}

button {
  position: absolute;
  right: 3px;
}

ul {
  position: absolute;
  z-index: 6;
  inset: calc(100% + 4px) 0 auto;
  padding: 4px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
  box-shadow: var(--shadow);
}

li {
  padding: 5px 8px;
  border-radius: 4px;
  cursor: pointer;
}

li:is(:hover, [aria-selected='true']) {
  background: var(--sunken);
}
</style>
