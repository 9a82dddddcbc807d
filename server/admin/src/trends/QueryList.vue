<script setup lang="ts">
import { X } from '@lucide/vue';
import { MOST_COMPARED } from '../compare/comparison';
import IconButton from '../kit/IconButton.vue';
import QueryBox from '../search/QueryBox.vue';
import { t } from './messages';

const queries = defineModel<string[]>({ required: true });

function put(index: number, query: string): void {
  queries.value = queries.value.toSpliced(index, 1, query).filter(Boolean);
}
</script>

<template>
  <div class="query-list">
    <div v-for="(query, index) in queries" :key="query" class="check">
      <QueryBox
        class="grow"
        :query
        :label="t('queryNumber', { n: index + 1 })"
        @submit="put(index, $event)"
      />
      <IconButton :icon="X" :label="t('remove', { query })" @click="put(index, '')" />
    </div>
    <QueryBox
      v-if="queries.length < MOST_COMPARED"
      clears
      :label="t('add')"
      @submit="put(queries.length, $event)"
    />
  </div>
</template>

<style scoped>
.query-list {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(240px, 1fr));
  gap: 8px 12px;
}

.check {
  gap: 2px;
}
</style>
