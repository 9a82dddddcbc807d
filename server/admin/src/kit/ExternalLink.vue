<script setup lang="ts">
import { common } from './messages';

/** Collected addresses are not trusted: anything but http and https gives no link. */
defineProps<{ href: string | null | undefined }>();
</script>

<template>
  <a v-if="href && /^https?:\/\//i.test(href)" :href target="_blank" rel="noopener noreferrer">
    <slot /><span class="visually-hidden">{{ common('newTab') }}</span>
  </a>
</template>
