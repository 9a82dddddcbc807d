<script setup lang="ts">
import { RouterLink, type LocationQueryRaw } from 'vue-router';
import { useScope } from './use-scope';

defineProps<{ to: string; query?: LocationQueryRaw }>();
const { link } = useScope();
</script>

<template>
  <RouterLink :to="link(to, query)"><slot /></RouterLink>
</template>
