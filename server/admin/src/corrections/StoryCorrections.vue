<script setup lang="ts">
import { Merge, Pencil } from '@lucide/vue';
import type { StoryDetail } from '@newsvane/shared/api/stories';
import { ref } from 'vue';
import FormModal from '../kit/FormModal.vue';
import PickStoryDialog from '../picker/PickStoryDialog.vue';
import { merge, rename } from './correct';
import { t } from './messages';

const { story } = defineProps<{ story: StoryDetail }>();
const emit = defineEmits<{ done: [] }>();

const open = ref<'rename' | 'merge'>();
const name = ref('');

function beginRenaming(): void {
  name.value = story.title;
  open.value = 'rename';
}
</script>

<template>
  <button class="button" type="button" @click="beginRenaming"><Pencil />{{ t('rename') }}</button>
  <button class="button" type="button" @click="open = 'merge'"><Merge />{{ t('mergeIn') }}</button>

  <FormModal
    v-if="open === 'rename'"
    :title="t('renameTitle')"
    :submit="() => rename(story.id, name).then(() => emit('done'))"
    @close="open = undefined"
  >
    <label class="field">
      <span>{{ t('name') }}</span>
      <input v-model.trim="name" name="name" maxlength="200" />
      <span class="muted small">{{ t('nameHint') }}</span>
    </label>
  </FormModal>
  <PickStoryDialog
    v-if="open === 'merge'"
    :title="t('mergeIn')"
    :confirm="t('merge')"
    :note="`${t('mergeText')} ${t('lasting')}`"
    :like="{ title: story.title, time: story.firstAt }"
    :except="[story.id]"
    :submit="(other) => merge(story.id, [other]).then(() => emit('done'))"
    @close="open = undefined"
  />
</template>
