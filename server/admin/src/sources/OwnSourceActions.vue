<script setup lang="ts">
import { Pencil, Trash2 } from '@lucide/vue';
import { deleteSource } from '@newsvane/shared/api/own-sources';
import type { Source } from '@newsvane/shared/api/sources';
import { computed, ref } from 'vue';
import FormModal from '../kit/FormModal.vue';
import IconButton from '../kit/IconButton.vue';
import { common } from '../kit/messages';
import { api } from '../kit/session';
import { sourceName } from './describe';
import { t } from './messages';
import OwnSourceDialog from './OwnSourceDialog.vue';

const { source } = defineProps<{ source: Source }>();
const emit = defineEmits<{ changed: [] }>();

const name = computed(() => sourceName(source));
const dialog = ref<'edit' | 'remove'>();

async function remove(): Promise<void> {
  await api(deleteSource, { params: { id: source.id } });
  emit('changed');
}
</script>

<template>
  <IconButton :icon="Pencil" :label="t('edit', { name })" @click="dialog = 'edit'" />
  <IconButton :icon="Trash2" :label="t('remove', { name })" @click="dialog = 'remove'" />
  <OwnSourceDialog
    v-if="dialog === 'edit'"
    :source
    @saved="emit('changed')"
    @close="dialog = undefined"
  />
  <FormModal
    v-if="dialog === 'remove'"
    :title="t('remove', { name })"
    :confirm="common('delete')"
    :submit="remove"
    @close="dialog = undefined"
  >
    <p>{{ t('removing') }}</p>
  </FormModal>
</template>
