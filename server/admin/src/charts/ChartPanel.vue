<script setup lang="ts">
import { ChevronLeft, ChevronRight, Download, ZoomIn } from '@lucide/vue';
import type { ChartKind, Trend } from '@newsvane/shared/ui/chart/config';
import { formatDuration, formatPeriod } from '@newsvane/shared/ui/format';
import { computed, ref, useTemplateRef } from 'vue';
import IconButton from '../kit/IconButton.vue';
import Panel from '../kit/Panel.vue';
import { saveFile } from '../kit/save-file';
import Segmented from '../kit/Segmented.vue';
import { trendToCsv } from './csv';
import { t } from './messages';
import { captionedPicture } from './picture';
import { cropTrend, middleHalf, overlap, pan, spanOf, type Span } from './zoom';
import ZoomableChart from './ZoomableChart.vue';

const props = defineProps<{
  title: string;
  /** Stands for the title where the page is not there to explain it: in files, and read aloud. */
  subject?: string;
  trend: Trend;
  height?: number;
  /** All that there is to see, when the page answers `zoom` with a finer `trend` of that span. */
  bounds?: Span;
}>();
const askedZoom = defineModel<Span>('zoom');

const KINDS: ChartKind[] = ['line', 'bar'];
const FEWEST_STEPS = 4;

const chart = useTemplateRef('chart');
const chosenKind = ref<ChartKind>();
const kind = computed(() => chosenKind.value ?? props.trend.kind ?? 'line');
const name = computed(() => props.subject ?? props.title);
const whole = computed(() => props.bounds ?? spanOf(props.trend.axis));

/** A zoom left over from another range is ignored. */
const zoom = computed({
  get: () => askedZoom.value && overlap(askedZoom.value, whole.value),
  set: (span) => (askedZoom.value = span),
});

const shown = computed(() => {
  const trend = { ...props.trend, kind: props.trend.ranks ? 'line' : kind.value };
  return zoom.value ? cropTrend(trend, zoom.value) : trend;
});

const caption = computed(() => {
  const { axis, ranks } = shown.value;
  const { from, to } = spanOf(axis);
  const step = t('step', { step: formatDuration(axis.stepMs) });
  return axis.elapsed ? step : [formatPeriod(from, to), ...(ranks ? [] : [step])].join(' · ');
});

async function savePicture(): Promise<void> {
  const canvas = chart.value?.canvas;
  const picture = canvas && (await captionedPicture(canvas, name.value, caption.value));
  if (picture) saveFile(`${name.value}.png`, picture);
}

function saveTable(): void {
  saveFile(`${name.value}.csv`, new Blob([trendToCsv(shown.value)], { type: 'text/csv' }));
}
</script>

<template>
  <Panel :title :hint="caption">
    <template v-if="$slots.default" #actions><slot /></template>
    <ZoomableChart
      ref="chart"
      :trend="shown"
      :label="name"
      :height="height ?? 280"
      @zoom="zoom = $event"
    />
    <div class="tools row spread">
      <div class="row">
        <slot name="tools" />
        <Segmented
          v-if="!trend.ranks"
          :label="t('kind')"
          :options="KINDS"
          :name="t"
          :model-value="kind"
          @update:model-value="chosenKind = $event"
        />
        <IconButton
          :icon="ZoomIn"
          :label="t('zoomIn')"
          :disabled="shown.axis.steps <= FEWEST_STEPS"
          @click="zoom = middleHalf(zoom ?? whole)"
        />
        <template v-if="zoom">
          <IconButton
            :icon="ChevronLeft"
            :label="t('earlier')"
            :disabled="zoom.from <= whole.from"
            @click="zoom = pan(zoom, -1, whole)"
          />
          <IconButton
            :icon="ChevronRight"
            :label="t('later')"
            :disabled="zoom.to >= whole.to"
            @click="zoom = pan(zoom, 1, whole)"
          />
          <button class="button small" type="button" @click="zoom = undefined">
            {{ t('whole') }}
          </button>
        </template>
      </div>
      <div class="row">
        <button
          class="button quiet small"
          type="button"
          :aria-label="t('download', { format: 'PNG' })"
          @click="savePicture"
        >
          <Download />PNG
        </button>
        <button
          class="button quiet small"
          type="button"
          :aria-label="t('download', { format: 'CSV' })"
          @click="saveTable"
        >
          <Download />CSV
        </button>
      </div>
    </div>
  </Panel>
</template>

<style scoped>
.tools {
  margin: 8px 0 -4px;
}

.tools .row {
  column-gap: 4px;
}
</style>
