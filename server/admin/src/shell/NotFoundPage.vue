<script setup lang="ts">
import PageHeader from '../kit/PageHeader.vue';
import ScopedLink from '../kit/ScopedLink.vue';
import { t } from './messages';
</script>

<template>
  <div class="stack">
    <PageHeader :title="t('notFound')" :description="t('notFoundText')" />
    <p>
      <ScopedLink class="button" to="/">{{ t('home') }}</ScopedLink>
    </p>
  </div>
</template>
