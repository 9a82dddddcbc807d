<script setup lang="ts">
import { getWatch } from '@newsvane/shared/api/watches';
import Loaded from '../../kit/Loaded.vue';
import PageHeader from '../../kit/PageHeader.vue';
import { useLoad } from '../../kit/use-load';
import { useQueryText } from '../../kit/use-query';
import { draftOf, newDraft } from './draft';
import { t } from './messages';
import WatchForm from './WatchForm.vue';

const { id } = defineProps<{ id?: number }>();

const query = useQueryText('q');
const start = useLoad(async (call) => {
  if (!id) return { draft: newDraft(query.value) };
  const watch = await call(getWatch, { params: { id } });
  return { id: watch.id, draft: draftOf(watch) };
});
</script>

<template>
  <div class="stack">
    <PageHeader :title="id ? t('edit') : t('add')" />
    <Loaded v-slot="{ data }" :load="start">
      <WatchForm :id="data.id" :key="data.id" :start="data.draft" />
    </Loaded>
  </div>
</template>
