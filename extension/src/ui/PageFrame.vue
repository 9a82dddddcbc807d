<script setup lang="ts">
import BrandMark from '@newsvane/shared/ui/BrandMark.vue';
import { language, LANGUAGE_NAMES, LANGUAGE_TAGS, LANGUAGES } from '@newsvane/shared/ui/i18n';
import { word } from '@newsvane/shared/ui/words';
import { common } from './messages';

defineProps<{ title: string; lead?: string }>();
</script>

<template>
  <div class="frame">
    <header class="row">
      <BrandMark :size="28" />
      <span class="product grow">{{ word('product') }}</span>
      <select v-model="language" :aria-label="common('language')">
        <option v-for="each in LANGUAGES" :key="each" :value="each" :lang="LANGUAGE_TAGS[each]">
          {{ LANGUAGE_NAMES[each] }}
        </option>
      </select>
    </header>
    <main class="stack">
      <div class="opening">
        <h1>{{ title }}</h1>
        <p v-if="lead">{{ lead }}</p>
      </div>
      <slot />
    </main>
  </div>
</template>

<style scoped>
.frame {
  max-width: 780px;
  margin: 0 auto;
  padding: 24px 20px 64px;
}

.product {
  font: 700 17px var(--font-display);
}

select {
  border-color: var(--line);
}

main {
  gap: 16px;
}

.opening {
  margin: 32px 0 4px;
}

h1 {
  font: 700 28px / 1.35 var(--font-display);
}

.opening p {
  margin-top: 8px;
  color: var(--ink-soft);
  font-size: 15px;
}
</style>
