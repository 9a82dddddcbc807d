<script setup lang="ts">
import { Download, SearchX } from '@lucide/vue';
import { getOpenApi } from '@newsvane/shared/api/openapi';
import { sortedGroups } from '@newsvane/shared/values/collections';
import { computed, ref } from 'vue';
import EmptyState from '../kit/EmptyState.vue';
import Loaded from '../kit/Loaded.vue';
import PageHeader from '../kit/PageHeader.vue';
import Panel from '../kit/Panel.vue';
import { useLoad } from '../kit/use-load';
import FieldList from './FieldList.vue';
import { t } from './messages';
import OperationEntry from './OperationEntry.vue';
import { readReference, summaryOf } from './operations';

const reference = useLoad(async (call) =>
  readReference(await call(getOpenApi, {}), location.origin),
);
const wanted = ref('');

const groups = computed(() => {
  const words = wanted.value.toLowerCase().split(/\s+/);
  const found = (reference.data?.operations ?? []).filter((operation) => {
    const text = `${operation.method} ${operation.path} ${summaryOf(operation)}`.toLowerCase();
    return words.every((word) => text.includes(word));
  });
  return sortedGroups(found, ({ tag }) => tag);
});
</script>

<template>
  <div class="stack">
    <PageHeader :title="t('title')" :description="t('about')">
      <input v-model="wanted" type="search" :placeholder="t('find')" :aria-label="t('find')" />
      <a class="button" :href="getOpenApi.path" download><Download />openapi.json</a>
    </PageHeader>

    <Loaded v-slot="{ data: { problem } }" :load="reference">
      <EmptyState v-if="groups.length === 0" :icon="SearchX" :title="t('nothing')" />
      <Panel v-for="[tag, operations] in groups" :key="tag" :title="tag" flush>
        <ul class="plain-list rows">
          <li v-for="operation in operations" :key="operation.method + operation.path">
            <OperationEntry :operation />
          </li>
        </ul>
      </Panel>
      <Panel :title="t('errors')" :hint="t('errorsHint')">
        <FieldList :fields="problem" is-reply />
      </Panel>
    </Loaded>
  </div>
</template>
