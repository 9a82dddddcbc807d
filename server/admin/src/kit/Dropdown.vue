<script setup lang="ts">
import { ChevronDown } from '@lucide/vue';
import { ref, useId, useTemplateRef, type Component, type CSSProperties } from 'vue';

defineProps<{ label: string; icon?: Component; active?: boolean }>();
defineSlots<{ default: (props: { close: () => void }) => unknown }>();

const WIDTH = 320;
const MARGIN = 8;

const id = useId();
const button = useTemplateRef('button');
const popover = useTemplateRef('popover');
const isOpen = ref(false);
const position = ref<CSSProperties>();

function onToggle(event: ToggleEvent): void {
  isOpen.value = event.newState === 'open';
  if (!isOpen.value || !button.value) return;
  const { right, bottom } = button.value.getBoundingClientRect();
  position.value = {
    top: `${scrollY + bottom + MARGIN}px`,
    left: `${Math.max(right - WIDTH, MARGIN)}px`,
    width: `${WIDTH}px`,
  };
}

function close(): void {
  popover.value?.hidePopover();
}
</script>

<template>
  <button ref="button" class="button" :class="{ active }" type="button" :popovertarget="id">
    <component :is="icon" v-if="icon" />
    {{ label }}
    <ChevronDown class="muted" />
  </button>
  <div :id ref="popover" class="dropdown" popover :style="position" @beforetoggle="onToggle">
    <slot v-if="isOpen" :close />
  </div>
</template>

<style scoped>
.active {
  border-color: var(--line-strong);
  font-weight: 600;
}

.dropdown {
  position: absolute;
  inset: auto;
  max-width: calc(100vw - 16px);
  margin: 0;
  padding: 14px;
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--surface);
  box-shadow: var(--shadow);
  color: inherit;
}
</style>
