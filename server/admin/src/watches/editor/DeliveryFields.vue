<script setup lang="ts">
import { Plus, X } from '@lucide/vue';
import { listChannels, type Channel } from '@newsvane/shared/api/channels';
import { LANGUAGE_NAMES } from '@newsvane/shared/ui/i18n';
import { timeZone } from '@newsvane/shared/ui/zone';
import { computed, ref } from 'vue';
import IconButton from '../../kit/IconButton.vue';
import Loaded from '../../kit/Loaded.vue';
import { common } from '../../kit/messages';
import Panel from '../../kit/Panel.vue';
import { useLoad } from '../../kit/use-load';
import ChannelDialog from '../channels/ChannelDialog.vue';
import { channelName } from '../channels/fields';
import { t as channelWords } from '../channels/messages';
import type { Draft } from './draft';
import { t } from './messages';

const draft = defineModel<Draft>({ required: true });

/** Feishu throttles most on the hour and the half hour. */
const USUAL_DIGEST_TIME = '08:40';

const list = useLoad((call) => call(listChannels, {}));
const isAdding = ref(false);
const hasQuietHours = computed({
  get: () => draft.value.quietHours !== null,
  set: (has) => (draft.value.quietHours = has ? { from: '22:00', to: '07:30' } : null),
});

function choose({ id }: Channel): void {
  draft.value.channels = [...new Set([...draft.value.channels, id])];
  list.reload();
}
</script>

<template>
  <Panel :title="t('where')" :hint="t('noChannels')">
    <template #actions>
      <button class="button small" type="button" @click="isAdding = true">
        <Plus />{{ channelWords('add') }}
      </button>
    </template>
    <div class="stack">
      <Loaded v-if="list.data?.channels.length !== 0" v-slot="{ data: { channels } }" :load="list">
        <div class="stack tight">
          <label v-for="channel in channels" :key="channel.id" class="check">
            <input v-model="draft.channels" type="checkbox" :value="channel.id" />{{
              channelName(channel)
            }}
            <span class="muted small grow">{{ channel.target }}</span>
          </label>
        </div>
      </Loaded>
      <div class="row">
        <label class="check"
          ><input v-model="hasQuietHours" type="checkbox" />{{ t('quiet') }}</label
        >
        <template v-if="draft.quietHours">
          <input
            v-model="draft.quietHours.from"
            form="watch"
            type="time"
            required
            :aria-label="t('quietFrom')"
          />
          –
          <input
            v-model="draft.quietHours.to"
            form="watch"
            type="time"
            required
            :aria-label="t('quietTo')"
          />
        </template>
      </div>
      <div class="field" role="group" :aria-label="t('digests')">
        <span>{{ t('digests') }}</span>
        <div class="row">
          <span v-for="(_, index) in draft.digestTimes" :key="index" class="row">
            <input
              v-model="draft.digestTimes[index]"
              form="watch"
              type="time"
              required
              :aria-label="t('digestTime')"
            />
            <IconButton
              :icon="X"
              :label="common('delete')"
              @click="draft.digestTimes.splice(index, 1)"
            />
          </span>
          <button
            class="button small"
            type="button"
            @click="draft.digestTimes.push(USUAL_DIGEST_TIME)"
          >
            <Plus />{{ t('addDigest') }}
          </button>
        </div>
        <span class="muted small">{{ t('digestsHint', { zone: timeZone }) }}</span>
      </div>
      <label class="row">
        {{ t('language') }}
        <select v-model="draft.language">
          <option v-for="(name, value) in LANGUAGE_NAMES" :key="value" :value>{{ name }}</option>
        </select>
      </label>
    </div>
    <ChannelDialog v-if="isAdding" @saved="choose" @close="isAdding = false" />
  </Panel>
</template>
