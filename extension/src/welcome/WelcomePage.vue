<script setup lang="ts">
import { ref } from 'vue';
import { common } from '../ui/messages';
import PageFrame from '../ui/PageFrame.vue';
import { pageUrl } from '../ui/pages';
import DataDisclosure from './DataDisclosure.vue';
import { t } from './messages';
import PairingForm from './PairingForm.vue';

const server = ref<string>();
</script>

<template>
  <PageFrame v-if="server" :title="t('done')" :lead="t('doneLead', { server })">
    <ol class="card next-steps">
      <li>{{ t('next.pin') }}</li>
      <li>{{ t('next.read') }}</li>
      <li>{{ t('next.control') }}</li>
    </ol>
    <p class="row">
      <a class="button primary" :href="server">{{ common('openAdmin') }}</a>
      <a class="button" :href="pageUrl('options')">{{ common('settings') }}</a>
    </p>
  </PageFrame>
  <PageFrame v-else :title="t('title')" :lead="t('lead')">
    <DataDisclosure />
    <PairingForm @paired="server = $event" />
  </PageFrame>
</template>

<style scoped>
.next-steps {
  padding-left: 44px;
  list-style: decimal;
}

li + li {
  margin-top: 10px;
}

li::marker {
  color: var(--accent);
  font-weight: 700;
}
</style>
