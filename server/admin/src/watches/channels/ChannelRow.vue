<script setup lang="ts">
import { deleteChannel, testChannel, type Channel } from '@newsvane/shared/api/channels';
import { language } from '@newsvane/shared/ui/i18n';
import { ref } from 'vue';
import ConfirmButton from '../../kit/ConfirmButton.vue';
import { common } from '../../kit/messages';
import { api } from '../../kit/session';
import { toast } from '../../kit/toasts';
import { useAction } from '../../kit/use-action';
import ChannelDialog from './ChannelDialog.vue';
import { describeFailure } from './failure';
import { channelName } from './fields';
import { t } from './messages';

const { channel } = defineProps<{ channel: Channel }>();
const emit = defineEmits<{ changed: [] }>();

const isEditing = ref(false);

const testing = useAction(async () => {
  const { state, failure } = await api(testChannel, {
    params: { id: channel.id },
    body: { language: language.value },
  });
  if (failure) toast(t('testFailed', { reason: describeFailure(failure) }), 'bad');
  else toast(state === 'delivered' ? t('testDelivered') : t('testWaiting'));
  emit('changed');
});

async function remove(): Promise<void> {
  await api(deleteChannel, { params: { id: channel.id } });
  emit('changed');
}
</script>

<template>
  <li class="row" :aria-busy="testing.busy">
    <div class="about grow">
      <strong>{{ channelName(channel) }}</strong>
      <p class="row muted small">
        <span v-if="channel.name">{{ t(`type.${channel.type}`) }}</span>
        <span v-if="channel.target">{{ channel.target }}</span>
        <span v-if="channel.sourceNotices" class="tag">{{ t('hearsSources') }}</span>
      </p>
    </div>
    <div class="row">
      <button class="button small" type="button" :disabled="testing.busy" @click="testing.run()">
        {{ t('test') }}
      </button>
      <button class="button small" type="button" @click="isEditing = true">{{ t('edit') }}</button>
      <ConfirmButton
        class="small danger"
        :label="common('delete')"
        :question="t('deleteQuestion', { name: channelName(channel) })"
        :consequence="t('deleteText')"
        :act="remove"
      />
    </div>
    <ChannelDialog v-if="isEditing" :channel @saved="emit('changed')" @close="isEditing = false" />
  </li>
</template>

<style scoped>
.about {
  flex-basis: 200px;
}
</style>
