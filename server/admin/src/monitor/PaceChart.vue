<script setup lang="ts">
import { formatExact } from '@newsvane/shared/ui/format';
import { computed } from 'vue';
import Panel from '../kit/Panel.vue';
import { t } from './messages';

const { values } = defineProps<{ values: number[] }>();

const peak = computed(() => Math.max(...values));
const summary = computed(() => t('peak', { pages: formatExact(peak.value) }));
</script>

<template>
  <Panel :title="t('lastMinutes', { n: values.length })" :hint="summary">
    <div class="bars" role="img" :aria-label="summary">
      <i
        v-for="(value, index) in values"
        :key="index"
        :class="{ none: value === 0 }"
        :title="formatExact(value)"
        :style="{ height: `${(100 * value) / (peak || 1)}%` }"
      />
    </div>
  </Panel>
</template>

<style scoped>
.bars {
  display: flex;
  align-items: end;
  gap: 2px;
  height: 72px;
}

i {
  flex: 1;
  min-height: 2px;
  border-radius: 1px;
  background: var(--accent);
}

.none {
  background: var(--line-strong);
}
</style>
