<script setup lang="ts">
import type { SearchResult } from '@newsvane/shared/api/search';
import { siteColour } from '@newsvane/shared/ui/colours';
import { formatDay, formatExact } from '@newsvane/shared/ui/format';
import { siteName } from '@newsvane/shared/ui/names';
import { startOfDay } from '@newsvane/shared/ui/zone';
import { computed } from 'vue';
import BarList from '../kit/BarList.vue';
import Panel from '../kit/Panel.vue';
import { useScope } from '../kit/use-scope';
import { t } from './messages';

const { result } = defineProps<{ result: SearchResult }>();

const { change } = useScope();

const sites = computed(() =>
  result.sites.map(({ site, count }) => ({
    site,
    amount: count,
    shown: formatExact(count),
    colour: siteColour(site),
  })),
);
const days = computed(() =>
  result.days
    .toSorted((a, b) => b.day.localeCompare(a.day))
    .map(({ day, count }) => ({ day, amount: count, shown: formatExact(count) })),
);
</script>

<template>
  <div class="stack">
    <Panel :title="t('bySite')">
      <BarList v-slot="{ item: { site } }" class="scroller" :items="sites">
        <button type="button" @click="change({ sites: [site] })">{{ siteName(site) }}</button>
      </BarList>
    </Panel>
    <Panel :title="t('byDay')">
      <BarList v-slot="{ item: { day } }" class="scroller" :items="days">
        <button type="button" @click="change({ range: { from: day, to: day } })">
          {{ formatDay(startOfDay(day)) }}
        </button>
      </BarList>
    </Panel>
  </div>
</template>

<style scoped>
button {
  padding: 0;
  border: 0;
  background: none;
  text-align: left;
  text-decoration: underline var(--line-strong);
  text-underline-offset: 0.2em;
  outline-offset: -2px;
  cursor: pointer;
}
</style>
