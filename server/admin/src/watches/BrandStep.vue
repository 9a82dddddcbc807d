<script setup lang="ts">
import { createChannel } from '@newsvane/shared/api/channels';
import { createWatch } from '@newsvane/shared/api/watches';
import { language } from '@newsvane/shared/ui/i18n';
import { computed, ref } from 'vue';
import { nameFrom } from '../kit/name-from';
import { api } from '../kit/session';
import { useAction } from '../kit/use-action';
import SearchSiteChoice from './editor/SearchSiteChoice.vue';
import { t } from './messages';
import { OPEN_SEARCHES } from './searches';
import { splitList } from './split-list';

const emit = defineEmits<{ done: [] }>();

const typed = ref('');
const searchSites = ref([...OPEN_SEARCHES]);
// Each name is quoted, so that its spaces, brackets and dashes are no operators.
const names = computed(() => splitList(typed.value.replace(/["＂“”「」『』]/g, '')));

const saving = useAction(
  async () => {
    const browser = await api(createChannel, {
      body: { settings: { type: 'browser' }, sourceNotices: true },
    });
    await api(createWatch, {
      body: {
        name: nameFrom(names.value[0] ?? ''),
        query: names.value.map((name) => `"${name}"`).join(' OR '),
        alerts: { burst: true, hotList: true },
        channels: [browser.id],
        searchSites: searchSites.value,
        language: language.value,
      },
    });
    emit('done');
  },
  { inline: true },
);
</script>

<template>
  <form class="stack" @submit.prevent="saving.run()">
    <label class="field">
      <span>{{ t('brand') }}</span>
      <input v-model="typed" name="brand" maxlength="500" :placeholder="t('brandExample')" />
      <span class="muted small">{{ t('brandHint') }}</span>
    </label>
    <SearchSiteChoice v-model="searchSites" />
    <p v-if="saving.error" class="notice bad" role="alert">{{ saving.error }}</p>
    <div class="row">
      <button class="button primary grow" :disabled="names.length === 0 || saving.busy">
        {{ t('brandWatch') }}
      </button>
      <button class="button" type="button" @click="emit('done')">{{ t('skip') }}</button>
    </div>
  </form>
</template>
