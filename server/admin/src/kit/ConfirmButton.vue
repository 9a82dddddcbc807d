<script setup lang="ts">
import { ref } from 'vue';
import FormModal from './FormModal.vue';

defineOptions({ inheritAttrs: false });
defineProps<{
  label: string;
  question: string;
  consequence: string;
  act: () => Promise<unknown>;
}>();

const isAsking = ref(false);
</script>

<template>
  <button class="button" type="button" v-bind="$attrs" @click="isAsking = true">{{ label }}</button>
  <FormModal
    v-if="isAsking"
    :title="question"
    :confirm="label"
    :submit="act"
    @close="isAsking = false"
  >
    <p>{{ consequence }}</p>
  </FormModal>
</template>
