<script setup lang="ts">
import { stepStart } from '@newsvane/shared/ui/chart/axis';
import type { Trend } from '@newsvane/shared/ui/chart/config';
import TrendChart from '@newsvane/shared/ui/TrendChart.vue';
import { computed, ref, useTemplateRef } from 'vue';
import type { Span } from './zoom';

const { trend } = defineProps<{ trend: Trend; label: string; height: number }>();
const emit = defineEmits<{ zoom: [span: Span] }>();

const SHORTEST_DRAG = 12;

const drawing = useTemplateRef('drawing');
const drag = ref<{ start: number; end: number }>();

const selection = computed(() => {
  const area = drawing.value?.chart?.chartArea;
  if (!drag.value || !area) return undefined;
  const { start, end } = drag.value;
  const left = Math.max(Math.min(start, end), area.left);
  const right = Math.min(Math.max(start, end), area.right);
  return right - left < SHORTEST_DRAG
    ? undefined
    : { left, right, top: area.top, height: area.height };
});

function begin({ button, offsetX, pointerId, target }: PointerEvent): void {
  if (button !== 0 || !(target instanceof HTMLCanvasElement)) return;
  target.setPointerCapture(pointerId);
  drag.value = { start: offsetX, end: offsetX };
}

function finish(): void {
  const [selected, scale] = [selection.value, drawing.value?.chart?.scales.x];
  drag.value = undefined;
  if (!selected || !scale) return;
  const first = scale.getValueForPixel(selected.left) ?? 0;
  const last = Math.min(scale.getValueForPixel(selected.right) ?? 0, trend.axis.steps - 1);
  if (last <= first) return;
  emit('zoom', { from: stepStart(trend.axis, first), to: stepStart(trend.axis, last + 1) });
}

defineExpose({ canvas: computed(() => drawing.value?.chart?.canvas) });
</script>

<template>
  <div
    class="zoomable"
    @pointerdown="begin"
    @pointermove="drag && (drag.end = $event.offsetX)"
    @pointerup="finish"
    @pointercancel="drag = undefined"
  >
    <TrendChart ref="drawing" v-bind="trend" :label :height />
    <i
      v-if="selection"
      :style="{
        left: `${selection.left}px`,
        width: `${selection.right - selection.left}px`,
        top: `${selection.top}px`,
        height: `${selection.height}px`,
      }"
    />
  </div>
</template>

<style scoped>
.zoomable {
  position: relative;
  cursor: crosshair;
  touch-action: pan-y;
  user-select: none;
}

i {
  position: absolute;
  border-inline: 1px solid var(--info);
  background: color-mix(in srgb, var(--info) 14%, transparent);
  pointer-events: none;
}
</style>
