<script setup lang="ts">
import { previewRetention } from '@newsvane/shared/api/operations';
import { keepArticlesDays, updatePreferences } from '@newsvane/shared/api/preferences';
import { formatExact } from '@newsvane/shared/ui/format';
import { computed, ref } from 'vue';
import FormModal from '../kit/FormModal.vue';
import { api } from '../kit/session';
import { useLoad } from '../kit/use-load';
import { t } from './messages';

const props = defineProps<{ days: number | null }>();
const emit = defineEmits<{ saved: [] }>();

const isLimited = ref(props.days !== null);
const typed = ref(props.days ?? 365);
const chosen = computed(() => (isLimited.value ? typed.value : null));

const preview = useLoad(
  async (call) => {
    const { data: days } = keepArticlesDays.safeParse(chosen.value);
    return days ? call(previewRetention, { query: { days } }) : undefined;
  },
  { pauseMs: 300 },
);
/** Nothing is deleted before its number has been shown. */
const isUncounted = computed(() => isLimited.value && (preview.loading || !preview.data));

async function save(): Promise<void> {
  await api(updatePreferences, { body: { keepArticlesDays: chosen.value } });
  emit('saved');
}
</script>

<template>
  <FormModal :title="t('retention')" :submit="save" :disabled="isUncounted">
    <label class="check"><input v-model="isLimited" type="checkbox" />{{ t('deleteOld') }}</label>
    <label v-if="isLimited" class="field">
      <span>{{ t('days') }}</span>
      <input v-model.number="typed" name="days" type="number" required min="7" max="36500" />
    </label>
    <p v-if="preview.data" class="notice warn" role="status">
      {{ t('wouldDelete', { n: formatExact(preview.data.articles) }) }}
    </p>
  </FormModal>
</template>
