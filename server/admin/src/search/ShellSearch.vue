<script setup lang="ts">
import { useRouter } from 'vue-router';
import { useScope } from '../kit/use-scope';
import { t } from './messages';
import QueryBox from './QueryBox.vue';

const router = useRouter();
const { scope, link } = useScope();

function find(q: string): void {
  // Someone who has chosen no range expects a search to look everywhere.
  void router.push(link('/search', { q, all: scope.value.range === '24h' ? 1 : undefined }));
}
</script>

<template>
  <QueryBox clears :label="t('title')" @submit="find" />
</template>
