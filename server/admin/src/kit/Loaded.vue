<script setup lang="ts" generic="Data">
import { CloudOff } from '@lucide/vue';
import EmptyState from './EmptyState.vue';
import { describeError } from './errors';
import { common } from './messages';
import type { Load } from './use-load';

defineProps<{ load: Load<Data> }>();
defineSlots<{ default: (props: { data: Data }) => unknown }>();
</script>

<template>
  <div class="loaded stack" :aria-busy="load.loading">
    <template v-if="load.data !== undefined">
      <p v-if="load.error" class="notice warn" role="status">
        {{ common('error.stale', { reason: describeError(load.error) }) }}
      </p>
      <slot :data="load.data" />
    </template>
    <div v-else-if="load.loading" class="skeleton" role="status">
      <span class="visually-hidden">{{ common('loading') }}</span>
      <i v-for="line in 4" :key="line" />
    </div>
    <EmptyState
      v-else
      role="alert"
      :icon="CloudOff"
      :title="common('error.title')"
      :text="describeError(load.error)"
    >
      <button class="button" type="button" @click="load.reload">{{ common('retry') }}</button>
    </EmptyState>
  </div>
</template>

<style scoped>
/* The delay keeps a quick reply from flickering. */
.loaded[aria-busy='true'] {
  opacity: 0.55;
  transition: opacity 0.2s 0.2s;
}

.skeleton {
  display: grid;
  gap: 14px;
  padding: 18px 0;
  animation: pulse 0.9s ease-in-out infinite alternate;
}

.skeleton i {
  height: 18px;
  border-radius: 4px;
  background: var(--line);
}

.skeleton i:nth-of-type(even) {
  width: 62%;
}

@keyframes pulse {
  from {
    opacity: 0.3;
  }
}
</style>
