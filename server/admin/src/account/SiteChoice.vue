<script setup lang="ts">
import { enableSites } from '@newsvane/shared/api/sources';
import { SITES } from '@newsvane/shared/sites/registry';
import type { Site } from '@newsvane/shared/sites/site';
import { siteName } from '@newsvane/shared/ui/names';
import { ref } from 'vue';
import { api } from '../kit/session';
import { useAction } from '../kit/use-action';
import { t } from './messages';

const emit = defineEmits<{ done: [] }>();

const USUAL = ['ifeng', 'netease', 'sina', 'sohu'];

const offered = SITES.filter((site) => site.lists.some((list) => list.recommended));
const others = offered.filter((site) => !USUAL.includes(site.id));
const groups = [
  { title: 'usual', sites: offered.filter((site) => USUAL.includes(site.id)) },
  { title: 'morePortals', sites: others.filter((site) => site.kind !== 'hot-list') },
  { title: 'hotLists', sites: others.filter((site) => site.kind === 'hot-list') },
] as const;

function needsLogin(site: Site): boolean {
  return site.lists.some((list) => list.recommended && list.needsLogin);
}

const ticked = ref([...USUAL]);
const enabling = useAction(
  async () => {
    await api(enableSites, { body: { sites: ticked.value } });
    emit('done');
  },
  { inline: true },
);
</script>

<template>
  <form class="stack" @submit.prevent="enabling.run()">
    <fieldset v-for="{ title, sites } in groups" :key="title">
      <legend class="muted small">{{ t(title) }}</legend>
      <div class="sites">
        <label v-for="site in sites" :key="site.id" class="check">
          <input v-model="ticked" type="checkbox" :value="site.id" />
          <span>
            {{ siteName(site.id) }}
            <span v-if="needsLogin(site)" class="tag">{{ t('needsLogin') }}</span>
          </span>
        </label>
      </div>
    </fieldset>
    <p v-if="enabling.error" class="notice bad" role="alert">{{ enabling.error }}</p>
    <button class="button primary" :disabled="enabling.busy">{{ t('continue') }}</button>
  </form>
</template>

<style scoped>
legend {
  padding: 0 0 4px;
}

.sites {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(132px, 1fr));
  gap: 8px;
}

.check {
  padding: 9px 10px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
}

.check:has(:checked) {
  border-color: var(--accent);
  background: var(--accent-wash);
}
</style>
