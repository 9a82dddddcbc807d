<script setup lang="ts">
import { retryDelivery, type Channel, type Delivery } from '@newsvane/shared/api/channels';
import { common } from '../../kit/messages';
import { api } from '../../kit/session';
import TimeAgo from '../../kit/TimeAgo.vue';
import { useAction } from '../../kit/use-action';
import { describeFailure } from './failure';
import { channelName } from './fields';
import { t } from './messages';

const { delivery } = defineProps<{ delivery: Delivery; channel?: Channel }>();
const emit = defineEmits<{ changed: [] }>();

const TONES = { waiting: 'info', delivered: 'good', failed: 'bad' };

const retrying = useAction(async () => {
  await api(retryDelivery, { params: { id: delivery.id } });
  emit('changed');
});
</script>

<template>
  <li>
    <div class="grow">
      <p>{{ delivery.title }} · {{ delivery.headline }}</p>
      <p class="row muted small">
        <span v-if="channel">{{ channelName(channel) }}</span>
        <TimeAgo :time="delivery.at" />
        <span v-if="delivery.attempts > 1">{{ t('attempts', { n: delivery.attempts }) }}</span>
        <span v-if="delivery.failure">{{ describeFailure(delivery.failure) }}</span>
      </p>
    </div>
    <button
      v-if="delivery.state === 'failed'"
      class="button small"
      type="button"
      @click="retrying.run()"
    >
      {{ common('retry') }}
    </button>
    <span class="tag" :class="TONES[delivery.state]">{{ t(`state.${delivery.state}`) }}</span>
  </li>
</template>
