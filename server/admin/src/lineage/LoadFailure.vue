<script setup lang="ts">
import { describeError } from '../kit/errors';
import { common } from '../kit/messages';
import Panel from '../kit/Panel.vue';
import type { Load } from '../kit/use-load';

defineProps<{ title: string; load: Load<unknown> }>();
</script>

<!-- These panels are absent when there is nothing to show, so a failure has to say so. -->
<template>
  <Panel v-if="load.error" :title :hint="describeError(load.error)">
    <button class="button small" type="button" @click="load.reload">{{ common('retry') }}</button>
  </Panel>
</template>
