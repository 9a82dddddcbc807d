<script setup lang="ts">
import { createWatch, deleteWatch, previewWatch, updateWatch } from '@newsvane/shared/api/watches';
import { MAX_QUERY_LENGTH } from '@newsvane/shared/query/query';
import { computed, ref } from 'vue';
import { RouterLink, useRouter } from 'vue-router';
import ConfirmButton from '../../kit/ConfirmButton.vue';
import { common } from '../../kit/messages';
import { nameFrom } from '../../kit/name-from';
import Panel from '../../kit/Panel.vue';
import { api } from '../../kit/session';
import { useAction } from '../../kit/use-action';
import { useLoad } from '../../kit/use-load';
import { faultOf } from '../../search/faults';
import QueryFault from '../../search/QueryFault.vue';
import AlertFields from './AlertFields.vue';
import DeliveryFields from './DeliveryFields.vue';
import type { Draft } from './draft';
import { t } from './messages';
import PreviewPanel from './PreviewPanel.vue';
import SearchSiteChoice from './SearchSiteChoice.vue';

const { id, start } = defineProps<{ id?: number; start: Draft }>();

const router = useRouter();
const draft = ref(start);
const isReadable = computed(() => !faultOf(draft.value.query));
const preview = useLoad(
  async (call) =>
    isReadable.value ? call(previewWatch, { query: { q: draft.value.query } }) : null,
  { pauseMs: 250 },
);

const saving = useAction(
  async () => {
    const body = { ...draft.value, name: draft.value.name.trim() || nameFrom(draft.value.query) };
    const saved = await (id
      ? api(updateWatch, { params: { id }, body })
      : api(createWatch, { body }));
    await router.push(`/watches/${saved.id}?range=7d`);
  },
  { inline: true, explain: { 'no-search-words': () => t('noWords') } },
);

async function remove(watchId: number): Promise<void> {
  await api(deleteWatch, { params: { id: watchId } });
  await router.push('/watches');
}
</script>

<template>
  <div class="columns">
    <!-- The fields join the form by its id, since the dialogs among them have forms of their own. -->
    <div class="stack">
      <Panel>
        <div class="stack tight">
          <label v-if="!draft.storyId" class="field">
            <span>{{ t('query') }}</span>
            <input
              v-model="draft.query"
              form="watch"
              name="query"
              required
              autocomplete="off"
              :maxlength="MAX_QUERY_LENGTH"
            />
            <span class="muted small">{{ t('queryHint') }}</span>
          </label>
          <QueryFault v-if="draft.query.trim()" :query="draft.query" />
          <label class="field">
            <span>{{ t('name') }}</span>
            <input
              v-model="draft.name"
              form="watch"
              name="name"
              maxlength="100"
              :placeholder="nameFrom(draft.query)"
              :required="!!draft.storyId"
            />
          </label>
          <label v-if="id" class="check"
            ><input v-model="draft.paused" type="checkbox" />{{ t('paused') }}</label
          >
        </div>
      </Panel>

      <Panel v-if="!draft.storyId" :title="t('collect')" :hint="t('collectHint')">
        <div class="stack tight">
          <SearchSiteChoice v-model="draft.searchSites" />
          <template v-if="draft.searchSites.length > 0">
            <p v-if="preview.data" class="row">
              {{ t('sent')
              }}<span v-for="words in preview.data.searchWords" :key="words" class="tag">{{
                words
              }}</span>
            </p>
            <label class="row">
              {{ t('every')
              }}<input
                v-model="draft.searchMinutes"
                form="watch"
                type="number"
                min="10"
                max="1440"
                required
              />
            </label>
          </template>
        </div>
      </Panel>
      <AlertFields v-model="draft" />
      <DeliveryFields v-model="draft" />

      <p v-if="saving.error" class="notice bad" role="alert">{{ saving.error }}</p>
      <div class="row spread">
        <form id="watch" class="row" :aria-busy="saving.busy" @submit.prevent="saving.run()">
          <button class="button primary" :disabled="saving.busy || !(draft.storyId || isReadable)">
            {{ common('save') }}
          </button>
          <RouterLink class="button" :to="id ? `/watches/${id}?range=7d` : '/watches'">{{
            common('cancel')
          }}</RouterLink>
        </form>
        <ConfirmButton
          v-if="id"
          class="danger"
          :label="common('delete')"
          :question="t('deleteQuestion', { name: start.name })"
          :consequence="t('deleteText')"
          :act="() => remove(id)"
        />
      </div>
    </div>
    <PreviewPanel v-if="!draft.storyId" :preview />
  </div>
</template>
