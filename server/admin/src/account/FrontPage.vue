<script setup lang="ts">
import BrandMark from '@newsvane/shared/ui/BrandMark.vue';
import { word } from '@newsvane/shared/ui/words';
import LanguageSwitch from '../kit/LanguageSwitch.vue';
import { t } from './messages';

defineProps<{ wide?: boolean }>();
</script>

<template>
  <main class="stack" :class="{ wide }">
    <div class="masthead">
      <BrandMark :size="44" />
      <strong>{{ word('product') }}</strong>
      <p class="muted">{{ t('tagline') }}</p>
    </div>
    <div class="card stack"><slot /></div>
    <p class="masthead"><LanguageSwitch /></p>
  </main>
</template>

<style scoped>
main {
  max-width: 440px;
  margin: 0 auto;
  padding: min(9vh, 80px) 12px 32px;
}

.wide {
  max-width: 660px;
}

.masthead {
  display: grid;
  justify-items: center;
  gap: 4px;
  text-align: center;
}

strong {
  font: 700 24px / 1.5 var(--font-display);
}

.card {
  --gap: 18px;
  padding: clamp(16px, 4vw, 30px);
  border: 1px solid var(--line);
  border-radius: 10px;
  background: var(--surface);
}

.card :deep(h1) {
  font-size: 21px;
}
</style>
