<script setup lang="ts">
import BrandMark from '@newsvane/shared/ui/BrandMark.vue';
import { common } from '../ui/messages';
import { openPage } from '../ui/pages';
import { settings } from '../ui/state';
import { t } from './messages';
import PairedPopup from './PairedPopup.vue';
</script>

<template>
  <PairedPopup v-if="settings.pairing" :key="settings.pairing.token" :pairing="settings.pairing" />
  <main v-else class="unpaired stack">
    <BrandMark :size="48" />
    <h1>{{ t('welcome') }}</h1>
    <p class="muted">{{ common('unpaired') }}</p>
    <button class="button primary" @click="openPage('welcome')">{{ common('pair') }}</button>
  </main>
</template>

<style>
body {
  width: 420px;
  background: var(--surface);
}
</style>

<style scoped>
.unpaired {
  align-items: center;
  padding: 40px 44px;
  text-align: center;
  text-wrap: balance;
}

h1 {
  font: 700 19px / 1.4 var(--font-display);
}
</style>
