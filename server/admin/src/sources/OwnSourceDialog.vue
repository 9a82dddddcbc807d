<script setup lang="ts">
import {
  addSource,
  editSource,
  ownSourceInput,
  previewSource,
} from '@newsvane/shared/api/own-sources';
import type { Source } from '@newsvane/shared/api/sources';
import type { SourceSelectors } from '@newsvane/shared/api/tasks';
import { computed, reactive, ref, shallowRef, watch } from 'vue';
import { describeError } from '../kit/errors';
import FormModal from '../kit/FormModal.vue';
import { api } from '../kit/session';
import { useLoad } from '../kit/use-load';
import { sourceName } from './describe';
import { explain } from './explanations';
import { t } from './messages';
import SelectorFields from './SelectorFields.vue';
import SourcePreview from './SourcePreview.vue';

const { source } = defineProps<{ source?: Source }>();
const emit = defineEmits<{ saved: [] }>();

const own = source?.own;
const form = reactive({
  url: own?.url ?? '',
  name: own?.name ?? '',
  selectors: { ...own?.selectors },
  inTab: own?.inTab ?? false,
});
const address = computed(() => ownSourceInput.shape.url.safeParse(form.url).data);
const hasTried = ref(false);

const asked = shallowRef<{ url: string; selectors: SourceSelectors; discover: boolean }>();
const preview = useLoad(async (call) => asked.value && call(previewSource, { body: asked.value }));
const isReading = computed(() => asked.value !== undefined && preview.loading);
const found = computed(() =>
  !preview.loading && preview.data?.outcome === 'done' ? preview.data.found : undefined,
);
watch(address, () => (asked.value = undefined));

/** A saved source's address was chosen already, so no feed is looked for in its place. */
function showPreview(
  discover: boolean = asked.value?.discover ?? address.value !== own?.url,
): void {
  hasTried.value = true;
  if (address.value) {
    asked.value = { url: address.value, selectors: { ...form.selectors }, discover };
  }
}

function previewOnEnter(event: KeyboardEvent): void {
  if (event.isComposing) return;
  event.preventDefault();
  showPreview();
}

async function save(): Promise<void> {
  // A tab and a selector for links are for the page itself, not for its feed.
  const needsPage = form.inTab || form.selectors.links;
  const body = { ...form, url: needsPage ? form.url : (found.value?.url ?? form.url) };
  await (source ? api(editSource, { params: { id: source.id }, body }) : api(addSource, { body }));
  emit('saved');
}
</script>

<template>
  <FormModal
    :title="source ? t('edit', { name: sourceName(source) }) : t('add')"
    :submit="save"
    :explain
    :disabled="!address || isReading || !(source || asked)"
    wide
  >
    <div class="row address">
      <label class="field grow">
        <span>{{ t('address') }}</span>
        <input
          v-model="form.url"
          name="url"
          required
          autocomplete="off"
          spellcheck="false"
          :placeholder="t('addressHint')"
          @keydown.enter="previewOnEnter"
        />
      </label>
      <button class="button" type="button" :disabled="!form.url" @click="showPreview()">
        {{ t('preview') }}
      </button>
    </div>
    <p v-if="hasTried && !address" class="notice bad" role="alert">{{ t('error.address') }}</p>

    <div v-if="asked" class="stack tight" aria-live="polite" :aria-busy="isReading">
      <p v-if="isReading" class="notice">{{ t('previewing') }}</p>
      <p v-else-if="preview.error" class="notice warn">
        {{ describeError(preview.error, explain) }}
      </p>
      <template v-else-if="preview.data">
        <p
          v-if="found?.format === 'feed' && found.url !== asked.url"
          class="row spread notice info"
        >
          {{ t('tookFeed') }}
          <button class="button small" type="button" @click="showPreview(false)">
            {{ t('usePage') }}
          </button>
        </p>
        <SourcePreview :preview="preview.data" :selectors="asked.selectors" />
      </template>
    </div>

    <template v-if="source || asked">
      <label class="field">
        <span>{{ t('name') }}</span>
        <input
          v-model="form.name"
          name="name"
          maxlength="200"
          :placeholder="found?.title ?? t('nameHint')"
        />
      </label>
      <template v-if="(found ?? own)?.format !== 'topic'">
        <SelectorFields v-model="form.selectors" @preview="showPreview()" />
        <div>
          <label class="check"
            ><input v-model="form.inTab" type="checkbox" />{{ t('inTab') }}</label
          >
          <p v-if="form.inTab" class="muted small">{{ t('inTabHint') }}</p>
        </div>
      </template>
    </template>
  </FormModal>
</template>

<style scoped>
.address {
  align-items: flex-end;
}
</style>
