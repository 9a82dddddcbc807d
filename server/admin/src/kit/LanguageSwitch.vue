<script setup lang="ts">
import { Languages } from '@lucide/vue';
import { language, LANGUAGE_NAMES, LANGUAGE_TAGS } from '@newsvane/shared/ui/i18n';
import { computed } from 'vue';

const other = computed(() => (language.value === 'zh' ? 'en' : 'zh'));
</script>

<template>
  <button
    class="button quiet small"
    type="button"
    :lang="LANGUAGE_TAGS[other]"
    @click="language = other"
  >
    <Languages />{{ LANGUAGE_NAMES[other] }}
  </button>
</template>
