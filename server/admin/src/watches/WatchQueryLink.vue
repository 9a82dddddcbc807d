<script setup lang="ts">
import { Radar } from '@lucide/vue';
import { RouterLink } from 'vue-router';
import { t } from './messages';

defineProps<{ query: string }>();
</script>

<template>
  <RouterLink v-if="query" class="button" :to="{ path: '/watches/new', query: { q: query } }"
    ><Radar />{{ t('watchThis') }}</RouterLink
  >
</template>
