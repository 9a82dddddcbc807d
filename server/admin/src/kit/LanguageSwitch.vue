<script setup lang="ts">
import { Languages } from '@lucide/vue';
import { language, LANGUAGE_TAGS } from '@newsvane/shared/ui/i18n';
import { computed } from 'vue';

const OWN_NAMES = { zh: '中文', en: 'English' };
const other = computed(() => (language.value === 'zh' ? 'en' : 'zh'));
</script>

<template>
  <button
    class="button quiet small"
    type="button"
    :lang="LANGUAGE_TAGS[other]"
    @click="language = other"
  >
    <Languages />{{ OWN_NAMES[other] }}
  </button>
</template>
