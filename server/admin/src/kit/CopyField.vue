<script setup lang="ts">
import { Copy } from '@lucide/vue';
import { useTemplateRef } from 'vue';
import { common } from './messages';
import { toast } from './toasts';

const { value } = defineProps<{ label: string; value: string; rows?: number }>();
const input = useTemplateRef<HTMLInputElement | HTMLTextAreaElement>('input');

async function copy(): Promise<void> {
  input.value?.select();
  try {
    await navigator.clipboard.writeText(value);
    toast(common('copied'));
  } catch {
    // A page served over plain HTTP has no clipboard.
    toast(common('copyByHand'));
  }
}
</script>

<template>
  <div class="copy-field" :class="{ tall: rows }">
    <textarea v-if="rows" ref="input" readonly :rows :value :aria-label="label" />
    <input v-else ref="input" readonly :value :aria-label="label" @focus="input?.select()" />
    <button class="button" type="button" @click="copy"><Copy />{{ common('copy') }}</button>
  </div>
</template>

<style scoped>
.copy-field {
  display: flex;
  gap: 8px;
}

.tall {
  flex-direction: column;
}

.tall button {
  align-self: flex-end;
}

input,
textarea {
  flex: auto;
  min-width: 0;
  border-color: var(--line);
  background: var(--sunken);
  font: 13px var(--font-mono);
  text-overflow: ellipsis;
}
</style>
