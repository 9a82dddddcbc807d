<script setup lang="ts">
import { X } from '@lucide/vue';
import { onBeforeUnmount, onMounted, useId, useTemplateRef } from 'vue';
import { common } from './messages';

/** Open for as long as it is rendered: show it with `v-if`, and drop it on `close`. */
defineProps<{ title: string; wide?: boolean }>();
const emit = defineEmits<{ close: [] }>();

const titleId = useId();
const dialog = useTemplateRef('dialog');

onMounted(() => dialog.value?.showModal());
// Closing, unlike removing, hands the focus back to what opened it.
onBeforeUnmount(() => dialog.value?.close());
</script>

<template>
  <dialog ref="dialog" :class="{ wide }" :aria-labelledby="titleId" @close="emit('close')">
    <h2 :id="titleId">{{ title }}</h2>
    <div class="stack"><slot /></div>
    <button
      class="button quiet small"
      type="button"
      :aria-label="common('close')"
      @click="emit('close')"
    >
      <X />
    </button>
  </dialog>
</template>

<style scoped>
dialog {
  --gap: 14px;
  width: min(480px, 100vw - 24px);
  max-width: none;
  padding: 20px 22px;
  border: 1px solid var(--line);
  border-radius: 10px;
  background: var(--surface);
  box-shadow: var(--shadow);
  color: var(--ink);
  font: 14px / 1.6 var(--font-sans);
  text-align: left;
  white-space: normal;
}

.wide {
  width: min(680px, 100vw - 24px);
}

dialog::backdrop {
  background: rgb(20 18 14 / 50%);
}

h2 {
  margin: 0 32px 12px 0;
  font-size: 17px;
}

dialog > button {
  position: absolute;
  top: 18px;
  right: 14px;
}
</style>
