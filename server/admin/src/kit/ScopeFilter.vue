<script setup lang="ts">
import { CalendarDays, ListFilter } from '@lucide/vue';
import { formatPeriod } from '@newsvane/shared/ui/format';
import { siteName } from '@newsvane/shared/ui/names';
import { computed } from 'vue';
import Dropdown from './Dropdown.vue';
import { common } from './messages';
import RangeForm from './RangeForm.vue';
import { RECENT_RANGES } from './scope';
import Segmented from './Segmented.vue';
import SitePicker from './SitePicker.vue';
import { useScope } from './use-scope';

const { scope, request, change } = useScope();

const recent = computed(() =>
  typeof scope.value.range === 'string' ? scope.value.range : undefined,
);

const daysLabel = computed(() => {
  const { from, to } = request();
  return recent.value ? common('scope.custom') : formatPeriod(from, to);
});

const sitesLabel = computed(() => {
  const [first, ...others] = scope.value.sites;
  if (!first) return common('scope.allSites');
  return others.length === 0
    ? siteName(first)
    : common('scope.someSites', { n: others.length + 1 });
});
</script>

<template>
  <div class="scope-filter row">
    <Segmented
      :label="common('scope.range')"
      :options="RECENT_RANGES"
      :name="(range) => common(`scope.${range}`)"
      :model-value="recent"
      @update:model-value="change({ range: $event })"
    />
    <Dropdown v-slot="{ close }" :label="daysLabel" :icon="CalendarDays" :active="!recent">
      <RangeForm @done="close" />
    </Dropdown>
    <Dropdown :label="sitesLabel" :icon="ListFilter" :active="scope.sites.length > 0">
      <SitePicker />
    </Dropdown>
  </div>
</template>

<style scoped>
.scope-filter {
  --segment-height: 30px;
}
</style>
