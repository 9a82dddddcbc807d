<script setup lang="ts">
import { common } from './messages';

const selected = defineModel<unknown[]>({ required: true });
</script>

<template>
  <div
    v-if="selected.length > 0"
    class="selection-bar row"
    role="group"
    :aria-label="common('actions')"
  >
    <strong>{{ common('selected', { n: selected.length }) }}</strong>
    <slot />
    <button class="button quiet" type="button" @click="selected = []">
      {{ common('clearSelection') }}
    </button>
  </div>
</template>

<style scoped>
.selection-bar {
  position: sticky;
  z-index: 4;
  bottom: 16px;
  justify-content: center;
  justify-self: center;
  padding: 8px 8px 8px 16px;
  border: 1px solid var(--line-strong);
  border-radius: 10px;
  background: var(--surface);
  box-shadow: var(--shadow);
}
</style>
