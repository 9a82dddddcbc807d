<script setup lang="ts">
import { ask } from '../background/ask';
import type { CaptureRecord, CaptureState } from '../outbox/database';
import { isTakenBack } from '../outbox/history';
import { common } from './messages';

defineProps<{ record: CaptureRecord }>();

const TONES: Partial<Record<CaptureState, string>> = {
  queued: 'warn',
  sent: 'good',
  rejected: 'bad',
};
</script>

<template>
  <span class="row capture-status">
    <span class="tag" :class="TONES[record.state]" :title="record.reason" role="status">
      {{ common(`state.${record.state}`) }}
    </span>
    <button v-if="!isTakenBack(record)" class="link fine" @click="ask('undo', record.receipt)">
      {{ common('undo') }}
    </button>
  </span>
</template>
