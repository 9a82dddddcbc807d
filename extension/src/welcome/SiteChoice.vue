<script setup lang="ts">
import { SITES } from '@newsvane/shared/sites/registry';
import { siteName } from '@newsvane/shared/ui/names';
import { computed } from 'vue';
import { t } from './messages';

const chosen = defineModel<string[]>({ required: true });
const hasAll = computed(() => chosen.value.length === SITES.length);

function toggleAll(): void {
  chosen.value = hasAll.value ? [] : SITES.map((site) => site.id);
}
</script>

<template>
  <section class="card stack">
    <div class="row">
      <h2 class="grow">{{ t('sites') }}</h2>
      <button type="button" class="link muted" @click="toggleAll">
        {{ t(hasAll ? 'none' : 'all') }}
      </button>
    </div>
    <div class="choices">
      <label v-for="{ id } in SITES" :key="id" class="row">
        <input v-model="chosen" type="checkbox" :value="id" />{{ siteName(id) }}
      </label>
    </div>
    <p class="fine">{{ t('sitesHint') }}</p>
  </section>
</template>

<style scoped>
.choices {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(160px, 1fr));
  gap: 8px;
}

label {
  cursor: pointer;
}
</style>
