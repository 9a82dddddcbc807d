<script setup lang="ts">
import { word } from '@newsvane/shared/ui/words';
import Segmented from '../kit/Segmented.vue';
import { measureName, MODES, type Measure, type Mode } from './measures';
import { t } from './messages';

defineProps<{ available: Measure[] }>();
const measure = defineModel<Measure>('measure', { required: true });
const mode = defineModel<Mode>('mode', { required: true });
</script>

<template>
  <Segmented v-model="mode" :label="t('mode')" :options="MODES" :name="word" />
  <Segmented v-model="measure" :label="t('measure')" :options="available" :name="measureName" />
</template>
