<script setup lang="ts">
import { pathOf } from '@newsvane/shared/api/client';
import { viewArchivedPage } from '@newsvane/shared/api/crawls';
import { common } from '../kit/messages';

defineProps<{ id: number }>();
</script>

<template>
  <a :href="pathOf(viewArchivedPage, { params: { id } })" target="_blank" rel="noopener">
    <slot /><span class="visually-hidden">{{ common('newTab') }}</span>
  </a>
</template>
