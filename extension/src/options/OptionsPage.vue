<script setup lang="ts">
import { common } from '../ui/messages';
import PageFrame from '../ui/PageFrame.vue';
import { pageUrl } from '../ui/pages';
import { settings } from '../ui/state';
import SentList from './SentList.vue';
import ServerCard from './ServerCard.vue';
import SiteSwitches from './SiteSwitches.vue';
</script>

<template>
  <PageFrame :title="common('settings')">
    <template v-if="settings.pairing">
      <ServerCard :server-url="settings.pairing.serverUrl" />
      <SiteSwitches />
    </template>
    <p v-else class="card row">
      <span class="grow">{{ common('unpaired') }}</span>
      <a class="button primary" :href="pageUrl('welcome')">{{ common('pair') }}</a>
    </p>
    <SentList />
  </PageFrame>
</template>
