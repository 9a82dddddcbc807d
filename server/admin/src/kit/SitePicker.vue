<script setup lang="ts">
import { getCalendar } from '@newsvane/shared/api/stories';
import { formatCount } from '@newsvane/shared/ui/format';
import { siteName } from '@newsvane/shared/ui/names';
import { computed, ref } from 'vue';
import Loaded from './Loaded.vue';
import { common } from './messages';
import SiteLabel from './SiteLabel.vue';
import { useLoad } from './use-load';
import { useScope } from './use-scope';

const MOST_SHOWN = 200;

const { scope, change } = useScope();
const chosen = computed({ get: () => scope.value.sites, set: (sites) => change({ sites }) });
const calendar = useLoad((call) => call(getCalendar, {}));
const typed = ref('');

const matching = computed(() =>
  (calendar.data?.sites ?? [])
    .filter(({ site }) =>
      `${site} ${siteName(site)}`.toLowerCase().includes(typed.value.toLowerCase()),
    )
    .slice(0, MOST_SHOWN),
);
</script>

<template>
  <div class="stack tight">
    <input
      v-model.trim="typed"
      type="search"
      :aria-label="common('scope.findSite')"
      :placeholder="common('scope.findSite')"
    />
    <Loaded :load="calendar">
      <div class="sites" role="group" :aria-label="common('scope.sites')">
        <label v-for="{ site, articles } in matching" :key="site" class="check">
          <input v-model="chosen" type="checkbox" :value="site" />
          <SiteLabel :site />
          <span class="muted small">{{ formatCount(articles) }}</span>
        </label>
      </div>
    </Loaded>
    <button class="button" type="button" :disabled="chosen.length === 0" @click="chosen = []">
      {{ common('scope.allSites') }}
    </button>
  </div>
</template>

<style scoped>
.sites {
  max-height: 320px;
  overflow-y: auto;
}

.check {
  padding: 4px;
}

.small {
  margin-left: auto;
}
</style>
