<script setup lang="ts">
import { createWatchFeed, revokeWatchFeed, type Watch } from '@newsvane/shared/api/watches';
import { ref } from 'vue';
import CopyField from '../kit/CopyField.vue';
import Panel from '../kit/Panel.vue';
import { api } from '../kit/session';
import { useAction } from '../kit/use-action';
import { t } from './messages';

const { watch } = defineProps<{ watch: Watch }>();
const emit = defineEmits<{ changed: [] }>();

const address = ref<string>();

const creating = useAction(async () => {
  const { path } = await api(createWatchFeed, { params: { id: watch.id } });
  address.value = location.origin + path;
  emit('changed');
});
const revoking = useAction(async () => {
  await api(revokeWatchFeed, { params: { id: watch.id } });
  address.value = undefined;
  emit('changed');
});
</script>

<template>
  <Panel :title="t('feed')">
    <div class="stack tight">
      <p class="muted small">{{ t('feedText') }}</p>
      <template v-if="address">
        <CopyField :label="t('feedAddress')" :value="address" />
        <p class="small">{{ t('feedOnce') }}</p>
      </template>
      <div class="row">
        <button class="button small" type="button" @click="creating.run()">
          {{ watch.hasFeed ? t('feedRenew') : t('feedCreate') }}
        </button>
        <button
          v-if="watch.hasFeed"
          class="button small danger"
          type="button"
          @click="revoking.run()"
        >
          {{ t('feedRevoke') }}
        </button>
      </div>
    </div>
  </Panel>
</template>
