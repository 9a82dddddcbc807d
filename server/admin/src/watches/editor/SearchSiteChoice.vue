<script setup lang="ts">
import { siteName } from '@newsvane/shared/ui/names';
import { SEARCHABLE } from '../searches';
import { t } from './messages';

const chosen = defineModel<string[]>({ required: true });

const offered = SEARCHABLE.toSorted(
  (a, b) => Number(!!a.search?.needsLogin) - Number(!!b.search?.needsLogin),
);
</script>

<template>
  <fieldset>
    <legend class="muted small">{{ t('sites') }}</legend>
    <div class="row">
      <label v-for="site in offered" :key="site.id" class="check">
        <input v-model="chosen" type="checkbox" :value="site.id" />{{ siteName(site.id) }}
        <span v-if="site.search?.needsLogin" class="tag">{{ t('needsLogin') }}</span>
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
legend {
  margin-bottom: 6px;
  padding: 0;
}

.row {
  column-gap: 20px;
}
</style>
