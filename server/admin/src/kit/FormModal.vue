<script setup lang="ts">
import type { Explanations } from './errors';
import { common } from './messages';
import Modal from './Modal.vue';
import { useAction } from './use-action';

const props = defineProps<{
  title: string;
  /** What the button that submits says; "Save" by default. */
  confirm?: string;
  /** The dialog closes when this succeeds, and shows the error when it fails. */
  submit: () => Promise<unknown>;
  explain?: Explanations;
  disabled?: boolean;
  wide?: boolean;
}>();
const emit = defineEmits<{ close: [] }>();

const action = useAction(() => props.submit().then(() => emit('close')), {
  inline: true,
  explain: props.explain,
});
</script>

<template>
  <Modal :title :wide @close="emit('close')">
    <form class="stack" :aria-busy="action.busy" @submit.prevent="action.run()">
      <slot />
      <p v-if="action.error" class="notice bad" role="alert">{{ action.error }}</p>
      <div class="row end">
        <button class="button" type="button" @click="emit('close')">{{ common('cancel') }}</button>
        <button class="button primary" :disabled="disabled || action.busy">
          {{ confirm ?? common('save') }}
        </button>
      </div>
    </form>
  </Modal>
</template>
