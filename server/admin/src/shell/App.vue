<script setup lang="ts">
import { CloudOff } from '@lucide/vue';
import { RouterView, useRoute } from 'vue-router';
import EmptyState from '../kit/EmptyState.vue';
import { describeError } from '../kit/errors';
import type { NavigationEntry } from '../kit/feature';
import { common } from '../kit/messages';
import { session } from '../kit/session';
import { toasts } from '../kit/toasts';
import { useRememberedLanguage } from './language';
import OpenedPairingCode from './OpenedPairingCode.vue';
import { failedNavigation } from './router';
import Workbench from './Workbench.vue';

defineProps<{ navigation: NavigationEntry[] }>();

const route = useRoute();
useRememberedLanguage();
</script>

<template>
  <main v-if="failedNavigation">
    <EmptyState
      role="alert"
      :icon="CloudOff"
      :title="common('error.title')"
      :text="describeError(failedNavigation.error)"
    >
      <a class="button" :href="failedNavigation.path">{{ common('retry') }}</a>
    </EmptyState>
  </main>
  <RouterView v-else-if="route.meta.access === 'public'" />
  <Workbench v-else-if="session && route.matched.length > 0" :navigation :session />

  <OpenedPairingCode />
  <div class="toasts" role="status">
    <p v-for="({ text, tone }, index) in toasts" :key="index" class="notice" :class="tone">
      {{ text }}
    </p>
  </div>
</template>

<style scoped>
.toasts {
  position: fixed;
  z-index: 10;
  right: 16px;
  bottom: 16px;
  display: grid;
  gap: 8px;
  max-width: min(420px, 100vw - 32px);
  pointer-events: none;
}

.notice {
  border: 1px solid;
  box-shadow: var(--shadow);
}
</style>
